"""Whether a deck does what its player needs, in time."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from inspect import signature

from pycalc.decks.deck import Deck
from pycalc.decks.engine.advice import MAX_SWEEP, WhatIfTables
from pycalc.decks.engine.mana.base import GAMES as MANA_GAMES
from pycalc.decks.engine.odds import deck_odds
from pycalc.decks.engine.question import Question
from pycalc.decks.engine.reading import read_basics
from pycalc.decks.engine.solver import Odds, solve
from pycalc.decks.games import game_name
from pycalc.decks.odds import compare, sentences, tables
from pycalc.decks.odds.advice import advise
from pycalc.decks.odds.inputs import PRESETS, DeckOddsInputs, first_question
from pycalc.decks.piles import MAX_DECK, read_groups, write_groups, write_names
from pycalc.decks.shared import source as deck_source
from pycalc.decks.shared.source import CATALOGUE_ACTIONS, DeckSource, OpenedDeck, open_deck
from pycalc.errors import InputError, check_range
from pycalc.framework.calculator import Calculator, Work
from pycalc.framework.code import call, program
from pycalc.framework.kinds import CHANCE, COUNT
from pycalc.framework.report import Figure, Link, Report, Value

_CAPTIONS = {
    "no_effects": "with no effects played",
    "mulligan": "of hands have no Basic",
    "no_mulligan": "with no mulligan",
}


def _values(question: Question, odds: Odds, plain: Odds) -> dict[str, Value]:
    values = {
        "chance": Value("Your chance", odds.chance, CHANCE),
        "deck_size": Value("Cards in the deck", question.deck_size, COUNT),
    }
    if question.effects:
        values["no_effects"] = Value("With no effects", plain.chance, CHANCE)
    if question.mulligans:
        values["no_mulligan"] = Value("With no mulligan", odds.one_deal, CHANCE)
    if odds.kept is None:
        return values
    values["kept"] = Value("First hand kept", odds.kept, CHANCE)
    if question.basics is not None:
        values["mulligan"] = Value("A hand has no Basic", 1 - odds.kept, CHANCE)
    if question.mulligans:
        ever = 1 - (1 - odds.kept) ** (question.mulligans + 1)
        values["ever_kept"] = Value("Some hand meets the keep rule", ever, CHANCE)
    return values


def _python(inputs: DeckOddsInputs, opened: OpenedDeck) -> str:
    groups = inputs.groups
    if opened.reading:  # A group may name a card that was cut. The library would refuse that.
        groups = write_groups(opened.deck.held_of(read_groups(groups, opened.deck.piles)))
    lines, cards = inputs.source.as_python()
    # Each of the library's other arguments is a field of the same name.
    given = {
        name: getattr(inputs, name)
        for name, parameter in signature(deck_odds).parameters.items()
        if name not in ("cards", "deck", "groups")
        and (name == "game" or getattr(inputs, name) != parameter.default)
    }
    source = call("deck_odds", cards=cards, deck=inputs.deck, groups=groups, **given)
    return program("chance", **lines, chance=source)


def _next_steps(inputs: DeckOddsInputs, deck: Deck) -> list[Link]:
    source, name = inputs.source, inputs.name
    if inputs.game == "pokemon":
        # The prize page has no groups, so the link names each Basic.
        more = {"name": name, "basics": write_names(sorted(read_basics(inputs.basics, deck)[0]))}
        return source.links("See this deck’s prizes", "pokemon-prizes", **more)
    if inputs.game in MANA_GAMES:
        return source.links("Check this deck’s mana base", "mana-base", name=name)
    return []


def _first_report(
    inputs: DeckOddsInputs, opened: OpenedDeck, question: Question, odds: Odds
) -> Report:
    """The answer without its tables, which take much longer."""
    plain, answer = odds, sentences.answer(question, odds)
    if question.effects:
        plain = solve(replace(question, effects=()))
        answer += f" {sentences.effects_in_brief(question)}"
    values = _values(question, odds, plain)
    return Report(
        answer=answer,
        values=values,
        figures=[Figure(name, caption) for name, caption in _CAPTIONS.items() if name in values],
        working=[*sentences.working(question, odds, plain)],
        assumptions=[*sentences.assumptions(question), *deck_source.notes(opened)],
        warnings=[
            *deck_source.warnings(opened),
            *sentences.warnings(question, opened.deck, inputs.basics),
        ],
        python=_python(inputs, opened),
        next_steps=_next_steps(inputs, opened.deck),
    )


def _sizes(chosen: range | None, now: int) -> range:
    if chosen is None:
        return range(now, now + 5)
    check_range("sizes", chosen[-1], 1, MAX_DECK)
    if len(chosen) > MAX_SWEEP:
        raise InputError("sizes", f"may cover {MAX_SWEEP} sizes. Narrow it.")
    return chosen


def compute(inputs: DeckOddsInputs) -> Work:
    opened = open_deck(inputs.source)
    deck, with_all_effects = opened.deck, inputs
    if opened.reading:  # A card that is cut from a list may still have an effect.
        inputs, missing = compare.with_held_effects(inputs, deck)
        opened = opened._replace(missing=[*opened.missing, *missing])
    question = inputs.question_about(deck)
    others, sizes = compare.read_questions(inputs.questions), _sizes(inputs.sizes, deck.size)
    pinned = compare.open_pinned(inputs.pinned, inputs.source) if inputs.pinned else None
    if pinned:  # Do not warn about a group's card if the pinned build has it.
        opened = opened._replace(missing=[n for n in opened.missing if not pinned.find(n)])
    what_if, goal = WhatIfTables(question), inputs.target / 100
    varied = deck.spelling(inputs.sweep, "sweep") if inputs.sweep else None
    swept = what_if.plan_sweep(varied, inputs.sweep_range)
    odds = solve(question)
    report = _first_report(inputs, opened, question, odds)
    yield report

    turns = yield from what_if.by_turn()
    changes = yield from what_if.changes()
    found = yield from what_if.sweep(*swept, inputs.sweep_range, goal)
    advice = advise(found, goal, opened)
    shown = [
        tables.by_turn(question, turns),
        tables.changes(question, odds.chance, changes, opened),
        tables.sweep(question, found, advice.sentence, opened),
    ]
    if opened.reading:
        shown.append(tables.as_read(deck))
    shown.append(tables.overview(deck, question.hand))
    by_size = tables.by_size(question, odds.chance, (yield from what_if.by_size(sizes)))
    shown.append(by_size._replace(at_a_glance=inputs.sizes is not None))
    if others or pinned:
        shown.append((yield from compare.compare(deck, pinned, with_all_effects, others)))
    warnings = [*report.warnings]
    if what_if.cut_short:
        warnings.append("Some table entries are left out, as they would take too long.")
    return report._replace(
        values={**report.values, **advice.values},
        figures=[*report.figures, *advice.figures][:3],
        warnings=warnings,
        tables=shown,
    )


def _infer(typed: Mapping[str, str]) -> dict[str, str]:
    """A list gives its own game, and a want that makes sense for it."""
    found = deck_source.infer_game(typed)
    if "want" not in typed and typed.get("list", "").strip():
        with suppress(InputError):
            game = game_name(typed.get("game") or found.get("game", "magic"))
            deck = open_deck(DeckSource(game, typed["list"], groups=typed.get("groups", ""))).deck
            found["want"] = first_question(deck)["want"]
    return found


CALCULATOR = Calculator(
    name="deck-odds",
    summary="The chance that a deck gives you the cards you need in time, and what to change.",
    inputs=DeckOddsInputs,
    presets=PRESETS,
    compute=compute,
    infer=_infer,
    actions=CATALOGUE_ACTIONS,
)
