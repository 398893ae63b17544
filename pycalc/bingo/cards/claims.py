"""Whether a printed card has won."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pycalc.arguments import check_texts
from pycalc.bingo.cards.sets import BingoCard, Call, CardSet, open_card_set
from pycalc.bingo.cards.word_list import word_key
from pycalc.bingo.maths.games import MAX_SET_SIZE
from pycalc.bingo.maths.patterns import Pattern, PatternLike, read_pattern
from pycalc.errors import InputError, check_range, quote
from pycalc.jobs import run_to_end
from pycalc.probability.summary import summary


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


def _entries(text: str, known: Mapping[str, Call], *, are_words: bool) -> list[str]:
    if not are_words:
        found = re.findall(r"(?i)\b([BINGO])[ -]?0*(\d+)|0*([^\s,;]+)", text)
        return [other or f"{letter} {number}" for letter, number, other in found]
    if not any(";" in word for word in known):
        text = text.replace(";", ",")
    pieces, entries = [piece for piece in re.split(r"[,\n]", text) if piece.strip()], []
    while pieces:  # A phrase may hold commas, so take the longest run of pieces that we know.
        runs = [",".join(pieces[:size]) for size in range(1, 9)]
        size = max((n for n, run in enumerate(runs, 1) if word_key(run) in known), default=1)
        entries.append(runs[size - 1])
        del pieces[:size]
    return entries


def _listed_entries(called: Iterable[Call], *, are_words: bool) -> list[str]:
    """The items of a list of calls. Each is one call, so none is split at its commas."""
    entries = []
    for item in check_texts(
        "called", called, "text or a list of calls", ordered=True, numbers=True
    ):
        balls = [] if are_words else _entries(item, {}, are_words=False)  # This reads b07 as B 7.
        entries.append(balls[0] if len(balls) == 1 else item)
    return entries


def read_calls(called: str | Iterable[Call], card_set: CardSet) -> list[Call]:
    """The calls in a list, or in text such as `7, 52, B 12` or words between commas."""
    known = {
        word_key(say(call)): call for call in card_set.calls for say in (str, card_set.announce)
    }
    if isinstance(called, str):
        entries = _entries(called, known, are_words=bool(card_set.words))
    else:
        entries = _listed_entries(called, are_words=bool(card_set.words))
    calls: list[Call] = []
    for entry in entries:
        call = known.get(word_key(entry))
        if call is None:
            what = (
                "one of the words" if card_set.words else f"a ball from 1 to {card_set.game.balls}"
            )
            if card_set.has_letters:
                what += " with its own letter or none"
            raise InputError("called", f"has {quote(entry)}, which is not {what}. Correct it.")
        if call in calls:
            raise InputError("called", f"has {quote(str(call))} twice. Remove one.")
        calls.append(call)
    return calls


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
) -> Claim:
    """Check a card from `bingo_print` by its number.

    `called` is the balls or words in the order that they were called, as a list or as text with
    commas. `pattern` is as for `bingo_pattern`, and the rest must be what `bingo_print` was given.

    >>> from pycalc import bingo_print
    >>> card = bingo_print(set="May24", count=7)[-1]
    >>> bingo_check(set="May24", card=7, called=card.rows[0])
    <Claim for card 7: won_on=5, lacks=()>
    """
    card_set = open_card_set(game, set, free, words, size)
    wanted, calls = read_pattern(pattern, card_set.game), read_calls(called, card_set)
    cards = run_to_end(card_set.deal(check_range("card", card, 1, MAX_SET_SIZE)))
    return check_claim(card_set, cards[-1], wanted, calls)
