"""Bingo cards in a report, as plain data."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pycalc.bingo.cards.sets import BingoCard, Call, CardSet


class Paper(NamedTuple):
    """How cards are to be printed."""

    size: str  # "a4" or "letter"
    per_sheet: int


class ShownCards(NamedTuple):
    """Cards for printing on `paper`, or else one card with its `marked` and `ringed` calls."""

    card_set: CardSet
    cards: Sequence[BingoCard]
    title: str = ""
    paper: Paper | None = None
    marked: Collection[Call] = ()
    ringed: Collection[Call] = ()
