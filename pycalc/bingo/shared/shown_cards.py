"""Bingo cards in a report, as plain data."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from pycalc.bingo.cards.sets import BingoCard, Call, CardSet

PAPERS = {"a4": "A4", "letter": "Letter"}


class Paper(NamedTuple):
    """How cards are to be printed."""

    size: str  # a key of PAPERS
    per_sheet: int


class ShownCards(NamedTuple):
    """Cards for printing on `paper`, or else one card with its `marked` and `ringed` calls.

    `pages` is the length of each book, and `games` is how many games are planned, if that is known.
    """

    card_set: CardSet
    cards: Sequence[BingoCard]
    title: str = ""
    paper: Paper | None = None
    marked: Collection[Call] = ()
    ringed: Collection[Call] = ()
    pages: int = 1
    games: int = 0
