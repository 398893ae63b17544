"""How large cards, and the words on them, come out on paper."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple
from unicodedata import east_asian_width

from pycalc.bingo.maths.games import NINETY
from pycalc.bingo.shared.shown_cards import Paper, ShownCards

# In millimetres: each paper inside its margins, and what a card needs beside its cells.
_PRINTABLE = {"a4": (188, 274), "letter": (194, 256)}
_GUTTER = 7
_CAPTION = 9
_POINTS_A_MILLIMETRE = 72 / 25.4


class Layout(NamedTuple):
    """How many cards go across a sheet, and a cell's size in millimetres."""

    across: int
    wide: float
    tall: float

    def points(self, phrase: str) -> float:
        """The size of type in which a phrase is printed."""
        return fit(phrase) * min(self.wide, self.tall) * _POINTS_A_MILLIMETRE


def layout(shown: ShownCards, paper: Paper) -> Layout:
    """The largest cells that fit."""
    game, columns = shown.card_set.game, len(shown.cards[0].rows[0])
    across = 2 if paper.per_sheet > 2 and game != NINETY else 1
    width, height = _PRINTABLE[paper.size]
    wide = (width / across - _GUTTER) / columns
    rows = game.rows + 0.6 if shown.card_set.has_letters else game.rows
    tall = (height * across / paper.per_sheet - _GUTTER - _CAPTION) / rows
    return Layout(across, wide, min(tall, 1.25 * wide))


def _letter_width(char: str) -> float:
    """A letter's width in Arial or Helvetica, on the wide side, as a share of its height."""
    if east_asian_width(char) in "WF":
        return 1.05
    if char in "MWmw@%":
        return 0.95
    if char in " .,:;!'Ifijlrt":
        return 0.34
    return 0.78 if char.isupper() else 0.58


def _width(text: str) -> float:
    return sum(map(_letter_width, text))


@lru_cache(maxsize=1024)
def fit(phrase: str) -> float:
    """A type size, as a share of the cell's side, at which a phrase wraps to fit in the cell."""
    by_area = sqrt(0.42 / _width(phrase))
    # Scripts of wide characters may wrap after any one of them.
    spaced = "".join(f"{char} " if east_asian_width(char) == "W" else char for char in phrase)
    by_word = 0.9 / max(map(_width, spaced.split()))
    return round(min(0.3, by_area, max(by_word, 0.09)), 3)  # A very long word is broken.
