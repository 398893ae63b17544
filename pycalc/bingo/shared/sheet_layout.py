"""Which cards share a sheet, and how large they and their words come out on paper."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from math import sqrt
from operator import attrgetter
from typing import NamedTuple, TypeVar
from unicodedata import east_asian_width

from pycalc.bingo.cards.books import books_of
from pycalc.bingo.cards.emoji import is_emoji
from pycalc.bingo.cards.sets import BingoCard
from pycalc.bingo.maths.games import NINETY
from pycalc.bingo.shared.shown_cards import Paper, ShownCards

T = TypeVar("T")

# In millimetres: each paper inside its margins, and what a card needs beside its cells.
_PRINTABLE = {"a4": (188, 274), "letter": (194, 256)}
_GUTTER = 7
_CAPTION = 9
_POINTS_A_MILLIMETRE = 72 / 25.4
_EMOJI_FIT = 0.72  # An emoji is drawn about a quarter larger than its type size.


def _batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def cards_by_sheet(shown: ShownCards, paper: Paper) -> list[Sequence[BingoCard]]:
    """The cards on each sheet, arranged so that the stack can be handed out in order.

    A sheet holds a part of one book, or several whole books. In 90-ball, it never holds tickets
    from two strips, or from two pages.
    """
    books = books_of(shown.card_set, shown.cards)
    if shown.card_set.game == NINETY:
        together = [[*strip] for book in books for _, strip in groupby(book, attrgetter("page"))]
    else:
        books_a_sheet = max(paper.per_sheet // shown.pages, 1)
        together = [[*chain(*several)] for several in _batches(books, books_a_sheet)]
    return [sheet for cards in together for sheet in _batches(cards, paper.per_sheet)]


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


def text_width(text: str) -> float:
    """About how wide a text is, as a multiple of its type size."""
    return sum(map(_letter_width, text))


def name_width(name: str) -> float:
    """The same for a set's name. That must print whole, so it allows for the widest alphabets."""
    return sum(_letter_width(char) if char.isascii() else 1.2 for char in name)


@lru_cache(maxsize=1024)
def fit(phrase: str) -> float:
    """A type size, as a share of the cell's side, at which a phrase wraps to fit in the cell."""
    if is_emoji(phrase):
        return _EMOJI_FIT
    largest = 0.45 if phrase.isdecimal() or len(phrase) == 1 else 0.3
    by_area = sqrt(0.42 / text_width(phrase))
    # Scripts of wide characters may wrap after any one of them.
    spaced = "".join(f"{char} " if east_asian_width(char) == "W" else char for char in phrase)
    by_word = 0.9 / max(map(text_width, spaced.split()))
    return round(min(largest, by_area, max(by_word, 0.09)), 3)  # A very long word is broken.
