"""Whether a printed card has won."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pycalc.bingo.cards.call_list import read_calls
from pycalc.bingo.cards.sets import MAX_PAGES, BingoCard, Call, CardSet, open_card_set
from pycalc.bingo.maths.games import MAX_SET_SIZE
from pycalc.bingo.maths.patterns import Pattern, PatternLike, read_pattern
from pycalc.errors import check_range
from pycalc.jobs import run_to_end
from pycalc.probability.summary import summary

__all__ = ["Claim", "bingo_check", "check_claim", "numbers_to_go", "read_calls"]


@dataclass(frozen=True)
class Claim:
    """Whether a card has won with the calls so far, and if not, how close it is.

    `best` holds the balls or words of the first line or shape that the card completed. If it has
    not won, `best` is the one that is nearest to complete, and `lacks` holds what that still needs.
    `won_on` is 12 if the card won on the 12th call, and None if it has not won.
    """

    card: BingoCard
    best: tuple[Call, ...]
    lacks: tuple[Call, ...]
    won_on: int | None

    def __repr__(self) -> str:
        return summary(f"Claim for card {self.card.number}", won_on=self.won_on, lacks=self.lacks)

    @property
    def to_go(self) -> int:
        """The fewest further calls that could make it a winner."""
        return len(self.lacks)


def check_claim(
    card_set: CardSet, card: BingoCard, pattern: Pattern, calls: Sequence[Call]
) -> Claim:
    """Find the card's earliest win, or else the way to win that needs the fewest more calls."""
    cells, position = card_set.cells(card), {call: place for place, call in enumerate(calls, 1)}

    def claim(needed: int) -> Claim:
        best = tuple(c for place, c in enumerate(cells) if needed >> place & 1 and c is not None)
        lacks = tuple(call for call in best if call not in position)
        return Claim(card, best, lacks, None if lacks else max(position[call] for call in best))

    return min(map(claim, sorted(pattern.sets)), key=lambda one: (one.to_go, one.won_on or 0))


def numbers_to_go(
    card_set: CardSet, cards: Sequence[BingoCard], pattern: Pattern, calls: Sequence[Call]
) -> list[int]:
    """`to_go` for many cards at once."""
    called, sets, found = set(calls), pattern.sets, []
    for card in cards:
        unmarked = sum(1 << n for n, cell in enumerate(card_set.cells(card)) if cell not in called)
        found.append(min((needed & unmarked).bit_count() for needed in sets))
    return found


def bingo_check(
    *,
    game: int | str = 75,
    set: str | int,  # noqa: A002 - the page's field has this name
    card: int,
    pattern: PatternLike = "line",
    called: str | Iterable[int | str],
    free: bool | None = None,
    words: str | Iterable[str | int] = "",
    size: int = 5,
    page: int = 1,
) -> Claim:
    """Check a card from `bingo_print` by its number, and by its `page` if it is from a book.

    `called` is the balls or words in the order that they were called, as a list or as text with
    commas. For clues, give their answers. For Lotería, give the names or their numbers.
    `pattern` is as for `bingo_pattern`, and the rest must be what `bingo_print` was given.

    >>> from pycalc import bingo_print
    >>> card = bingo_print(set="May24", count=7)[-1]
    >>> bingo_check(set="May24", card=7, called=card.rows[0])
    <Claim for card 7: won_on=5, lacks=()>
    """
    card_set = open_card_set(game, set, free, words, size)
    wanted, calls = read_pattern(pattern, card_set.game), read_calls(called, card_set)
    card, page = check_range("card", card, 1, MAX_SET_SIZE), check_range("page", page, 1, MAX_PAGES)
    cards = run_to_end(card_set.deal(card, page))
    return check_claim(card_set, cards[-1], wanted, calls)
