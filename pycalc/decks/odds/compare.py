"""Several questions about a deck, beside the same questions about a pinned build of it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from pycalc.decks.deck import Deck, NotInDeckError
from pycalc.decks.engine.budget import TooHardError
from pycalc.decks.engine.effects import read_effects, write_effects
from pycalc.decks.engine.solver import solve
from pycalc.decks.engine.want import describe
from pycalc.decks.names import split_outside_quotes, written
from pycalc.decks.odds.inputs import DeckOddsInputs
from pycalc.decks.piles import read_groups, read_piles
from pycalc.decks.shared.source import DeckSource, open_deck
from pycalc.errors import InputError
from pycalc.framework.kinds import CHANCE, TEXT, Cell
from pycalc.framework.report import Column, Table
from pycalc.framework.wording import points
from pycalc.jobs import Job, Progress
from pycalc.spelling import fold

MAX_QUESTIONS = 20
_REST = "the rest of the deck"


def read_questions(text: str) -> list[str]:
    """The wants in `3 Land by 3; Ramp by 2`."""
    wants = split_outside_quotes(text, ";\n")
    if len(wants) > MAX_QUESTIONS:
        raise InputError("questions", f"may be {MAX_QUESTIONS} at most. Remove some.")
    return wants


def write_questions(wants: Iterable[str]) -> str:
    """The text that `read_questions` reads back."""
    return "; ".join(wants)


def pinned_text(source: DeckSource, deck: Deck) -> str:
    """A build to compare with: its list, or its piles on one line with the rest of the deck."""
    if source.text.strip():
        return source.text
    piles = {**deck.piles, _REST: deck.size - deck.copies(deck.piles)}
    return ", ".join(f"{written(name)}={copies}" for name, copies in piles.items()) + "\n"


def _pinned_cards(text: str, source: DeckSource) -> Deck:
    if "=" in text and len(text.splitlines()) == 1:
        piles = read_piles(text, "pinned")
        size = sum(piles.values())
        piles.pop(_REST, None)
        return Deck.of_piles(piles, size)
    listed = source._replace(text=text, groups="")
    with suppress(InputError):
        return open_deck(listed).deck
    # The present build's commander may not be in this one.
    return open_deck(listed._replace(choices=source.choices._replace(commander=""))).deck


def open_pinned(text: str, source: DeckSource) -> Deck:
    """A pinned build, with those groups and corrections of the present one that fit it."""
    try:
        deck = _pinned_cards(text, source)
        piles = set(map(fold, deck.piles))
        groups = read_groups(source.groups, deck.piles)
        return deck.with_groups((g for g in groups if fold(g.name) not in piles), missing=[])
    except InputError as error:
        raise InputError("pinned", f"cannot be used, as its {error} Or unpin it.") from None


def with_held_effects(inputs: DeckOddsInputs, deck: Deck) -> tuple[DeckOddsInputs, list[str]]:
    """The question without the effects that name a card this deck lacks, and those cards."""
    effects = read_effects(inputs.effects)
    missing = [name for effect in effects for name in effect.names if not deck.find(name)]
    held = (effect for effect in effects if set(effect.names).isdisjoint(missing))
    return (replace(inputs, effects=write_effects(held)) if missing else inputs), missing


def _answer(deck: Deck, inputs: DeckOddsInputs) -> tuple[str, Fraction | str]:
    """A question in words with its chance, or with a few words on why it has none."""
    try:
        question = with_held_effects(inputs, deck)[0].question_about(deck)
        return describe(question.want, question.turn), solve(question).chance
    except TooHardError:
        return inputs.want, "too many cases"
    except NotInDeckError:
        return inputs.want, "not in deck"
    except InputError:
        return inputs.want, "cannot be asked"


def compare(
    deck: Deck, pinned: Deck | None, inputs: DeckOddsInputs, others: list[str]
) -> Job[Table]:
    """The reader's question and their others, for each build."""
    rows: list[tuple[Cell, ...]] = []
    wants = dict.fromkeys([inputs.want, *others])
    for place, want in enumerate(wants):
        yield Progress("Answering each question", place / len(wants))
        words, now = _answer(deck, replace(inputs, want=want))
        if any(row[0] == words for row in rows):  # The main question may be in the list too.
            continue
        if pinned is None:
            rows.append((words, now))
            continue
        before = _answer(pinned, replace(inputs, want=want))[1]
        change = None if isinstance(now, str) or isinstance(before, str) else points(now - before)
        rows.append((words, now, before, change))
    columns = [Column("Question", TEXT), Column("This build", CHANCE)]
    if pinned is not None:
        columns += [Column("Pinned build", CHANCE), Column("Change, in % points", TEXT)]
    return Table("Your questions", columns, rows, mark=rows[0][0], at_a_glance=True)
