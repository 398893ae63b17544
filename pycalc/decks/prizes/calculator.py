"""Mulligans, lone Basics and prized cards in a Pokémon deck."""

from pycalc.decks.deck import Deck
from pycalc.decks.engine.prizes import HAND, PRIZES, Prizes, set_up
from pycalc.decks.games import CARD_GAMES
from pycalc.decks.names import written
from pycalc.decks.prizes.inputs import PRESETS, PrizeInputs
from pycalc.decks.shared import source as deck_source
from pycalc.decks.shared.source import DeckSource, open_deck
from pycalc.errors import InputError
from pycalc.framework.calculator import Calculator
from pycalc.framework.code import call, program
from pycalc.framework.formula import Over, Step, Sum, choose
from pycalc.framework.kinds import CHANCE, COUNT, TEXT
from pycalc.framework.report import Chart, Column, Figure, Report, Table, Value
from pycalc.framework.wording import percent, plural

_NO_BASICS = "Tick your Basic Pokémon. Until then, the rule that a hand must hold one is left out."


def _chosen(deck: Deck, card: str) -> str:
    """The card asked about, or else the one that is likeliest to be wholly prized."""
    if card:
        return deck.spelling(card, "card")
    held = [card for card in deck.cards if card.copies]
    if not held:
        raise InputError("cards", "is empty. Name some, like Ember=4, or paste a list.")
    return min(held, key=lambda card: card.copies).name


def _working(opening: Prizes, size: int, copies: int, name: str) -> list[Step]:
    chance, basics = opening.prized(name).at_least(1), opening.basic_count
    missed = Over(choose(f"{size - HAND - copies:,} + j", PRIZES), choose(size - HAND, PRIZES))
    prized = Step(
        f"You play {plural(copies, 'copy', 'copies')}. Say that j are in your opening hand, which "
        f"is so for a share L of legal hands. Of the other {size - HAND:,} cards, "
        f"{size - HAND - copies:,} + j are then not {name}. Take away the chance that all six "
        "prizes come from those:",
        [["1 − ", Sum("j", ["L_j × ", missed])], percent(chance)],
    )
    if not basics:
        return [prized]
    hands = choose(size, HAND)
    lone = Over(f"{basics:,} × {choose(size - basics, HAND - 1)}", f"{hands} × (1 − m)")
    return [
        Step(
            f"A mulligan is a hand with none of your {plural(basics, 'Basic')}:",
            ["m", Over(choose(size - basics, HAND), hands), percent(opening.mulligan)],
        ),
        Step(
            "Of the other hands, those with just one Basic are:",
            [lone, percent(opening.lone_basic)],
        ),
        prized,
    ]


def _tables(opening: Prizes, deck: Deck, name: str) -> list[Table]:
    law = opening.prized(name)
    laws = {card: opening.prized(card.name) for card in deck.cards if card.copies}
    return [
        Table(
            f"Copies of {name} prized",
            [Column("Copies prized", COUNT), Column("Chance", CHANCE)],
            [(prized, law.exactly(prized)) for prized in law.outcomes],
            mark=1,
            chart=Chart(
                f"In {percent(law.exactly(0))} of games, the prizes hold no {name}.",
                asked=range(1, PRIZES + 1),
            ),
        ),
        Table(
            "Every card",
            [
                Column("Card", TEXT),
                Column("Copies", COUNT),
                Column("One or more prized", CHANCE),
                Column("All prized", CHANCE),
            ],
            [(c.name, c.copies, its.at_least(1), its.exactly(c.copies)) for c, its in laws.items()],
            mark=name,
        ),
    ]


def compute(inputs: PrizeInputs) -> Report:
    basics = inputs.basics
    source = DeckSource("pokemon", inputs.list, piles=inputs.cards or "", size=inputs.deck)
    opened = open_deck(source)
    if opened.reading and opened.deck.size < HAND + PRIZES:
        raise InputError("list", f"must have {HAND + PRIZES} cards, for a hand and the prizes.")
    opening, chosen = set_up(opened.deck, basics), _chosen(opened.deck, inputs.card)
    law, copies = opening.prized(chosen), opened.deck.copies(opened.deck.members(chosen, "card"))
    values = {
        "any_prized": Value(f"One or more {chosen} prized", law.at_least(1), CHANCE),
        "all_prized": Value(f"Every {chosen} prized", law.exactly(copies), CHANCE),
    }
    every = "both" if copies == 2 else f"all {copies:,}"
    figures = [Figure("all_prized", f"that {every} are prized")] if copies > 1 else []
    warnings = [*deck_source.warnings(opened)]
    if inputs.game != "pokemon":
        warnings.append(
            f"This deck is for {CARD_GAMES[inputs.game].title}, which has no prize cards."
        )
    if opening.basic_count:
        values["mulligan"] = Value("A hand has no Basic", opening.mulligan, CHANCE)
        values["lone_basic"] = Value("A legal hand has one Basic", opening.lone_basic, CHANCE)
        figures += [
            Figure("mulligan", "of hands are mulligans"),
            Figure("lone_basic", "of games start on a lone Basic"),
        ]
    else:
        warnings.append(_NO_BASICS)
    lines, held = source.as_python()
    which = "your only" if copies == 1 else f"at least one of your {copies:,}"
    return Report(
        answer=f"In this {opened.deck.size:,}-card Pokémon deck, the chance that {which} {chosen} "
        f"is prized is {percent(law.at_least(1))}.",
        values=values,
        figures=figures,
        warnings=warnings,
        working=_working(opening, opened.deck.size, copies, chosen),
        assumptions=[
            "The shuffle is fair. You draw seven cards until they hold a Basic, and then set "
            "aside six prizes.",
            *deck_source.notes(opened),
        ],
        tables=_tables(opening, opened.deck, chosen),
        next_steps=source.links(
            "Ask what this deck draws", "deck-odds", basics=basics, want=written(chosen), turn="1"
        ),
        python=program(
            f"opening.prized({chosen!r}).at_least(1)",
            **lines,
            opening=call("pokemon_prizes", cards=held, basics=basics, deck=inputs.deck),
        ),
    )


CALCULATOR = Calculator(
    name="pokemon-prizes",
    summary="A Pokémon deck's chance of a mulligan, a lone Basic, and each card being prized.",
    inputs=PrizeInputs,
    presets=PRESETS,
    compute=compute,
)
