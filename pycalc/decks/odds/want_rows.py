"""A want as rows of count, card and turn, and back again.

Rows joined by `or` make a need, needs joined by `and` make a hand, and any one hand will do.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeAlias

from pycalc.decks.engine.syntax import MAX_TURN
from pycalc.decks.engine.want import All, Either, Not, Term, Want
from pycalc.decks.piles import MAX_DECK
from pycalc.errors import InputError, quote
from pycalc.framework.numbers import tidy

Need: TypeAlias = list[Term]
Hand: TypeAlias = list[Need]

BOUNDS = {
    "least": "at least",
    "exactly": "exactly",
    "most": "at most",
    "range": "between",
    "none": "no",
}


def _parts(want: Want, kind: type[All | Either]) -> list[Want]:
    if isinstance(want, All | Either) and isinstance(want, kind):
        return [inner for part in want.parts for inner in _parts(part, kind)]
    return [want]


def _as_row(want: Want) -> Term | None:
    if isinstance(want, Not) and isinstance(term := want.part, Term):
        return replace(term, low=0, high=term.low - 1) if term.high is None and term.low else None
    return want if isinstance(want, Term) else None


def to_hands(want: Want) -> list[Hand] | None:
    """The want as hands of needs of rows, or None if it is nested more deeply."""
    hands = [
        [list(map(_as_row, _parts(need, Either))) for need in _parts(hand, All)]
        for hand in ([want] if _is_one_need(want) else _parts(want, Either))
    ]
    if not all(all(rows) for hand in hands for rows in hand):
        return None
    return [[list(filter(None, rows)) for rows in hand] for hand in hands]


def _is_one_need(want: Want) -> bool:
    return all(map(_as_row, _parts(want, Either)))


def from_hands(hands: list[Hand]) -> Want | None:
    """The want of these hands, leaving out any need or hand that is empty."""

    def joined(kind: type[All | Either], parts: list[Want | None]) -> Want | None:
        filled = tuple(filter(None, parts))
        if len(filled) > 1:
            return kind(filled)
        return filled[0] if filled else None

    return joined(
        Either, [joined(All, [joined(Either, [*need]) for need in hand]) for hand in hands]
    )


def bound_of(term: Term) -> str:
    """Which of the `BOUNDS` a row shows."""
    if term.high is None:
        return "least"
    if term.low:
        return "exactly" if term.low == term.high else "range"
    return "most" if term.high else "none"


def _number(text: str, what: str, most: int) -> int:
    digits = tidy(text)
    if not (digits.isdecimal() and len(digits) < 10 and int(digits) <= most):
        found = f"{quote(text)} as {what}" if digits else f"nothing as {what}"
        raise InputError("want", f"has {found}. Enter a whole number from 0 to {most:,}.")
    return int(digits)


def read_row(values: Mapping[str, str]) -> Term:
    """The term that a row's controls stand for."""
    return replace(_counted(values), separate="separate" in values)


def _counted(values: Mapping[str, str]) -> Term:
    name, bound = values["card"], values["bound"]
    by = _number(values["by"], "a turn", MAX_TURN) if values["by"].strip() else None
    if bound == "none":
        return Term(name, 0, 0, by)
    count = _number(values["count"], "a count", MAX_DECK)
    if bound == "least":
        return Term(name, count, None, by)
    if bound == "most":
        return Term(name, 0, count, by)
    high = _number(values["high"], "a count", MAX_DECK) if bound == "range" else count
    if high < count:
        raise InputError("want", f"has a range from {count} down to {high}. Put the lower first.")
    return Term(name, count, high, by)
