"""A hall full of cards, held as bitsets so that a game takes only a few operations."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate
from operator import and_, or_
from random import Random
from typing import TypeAlias

from pycalc.bingo.maths import strips, tickets
from pycalc.bingo.maths.games import Game
from pycalc.bingo.maths.patterns import Pattern
from pycalc.errors import InputError
from pycalc.probability.seeded_random import RandomBelow, pick

_CHUNK = 5  # Each look-up table covers this many balls, with an entry for every subset of them.
_SHAPES = 100  # Dealing a strip's blanks is slow, so a hall's strips share this many.

# For each ball and each *part* of a card, the cards that hold the ball there: one bit a card. A
# part is a cell, or in 90-ball a row.
Deal: TypeAlias = Iterable[Sequence[int]]


def _below(rng: Random) -> RandomBelow:
    random = rng.random  # Only this is promised to repeat on every version of Python.
    return lambda count: int(random() * count)


def shuffled(balls: int, rng: Random) -> list[int]:
    """An order of calls, with the balls numbered from 0."""
    return sorted(range(balls), key=lambda _: rng.random())


def deal_cards(game: Game, cards: int, rng: Random) -> Deal:
    """Independent cards, on which each column has its own balls or any ball can go anywhere."""
    cells, below = game.rows * game.columns, _below(rng)
    holders = [[0] * cells for _ in range(game.balls)]
    starts = [*accumulate(game.ranges or [game.balls], initial=0)]
    for column in range(len(starts) - 1):
        places, balls = range(column, cells, len(starts) - 1), range(*starts[column : column + 2])
        for card in range(cards):
            for cell, ball in zip(places, pick(balls, len(places), below), strict=True):
                holders[ball][cell] |= 1 << card
    return holders


def deal_strips(cards: int, rng: Random) -> Deal:
    """Tickets in strips, of which the last may be cut short."""
    below, holders = _below(rng), [[0] * tickets.ROWS for _ in range(sum(tickets.RANGES))]
    firsts = range(0, cards, strips.STRIP)
    shapes = [strips.deal_shape(below) for _ in firsts[:_SHAPES]]
    for strip, first in enumerate(firsts):
        places = strips.deal_numbers(shapes[strip % _SHAPES], below)
        for rows, (ticket, row, _) in zip(holders, places, strict=True):
            if first + ticket < cards:
                rows[row] |= 1 << first + ticket
    return holders


def winning_rows(pattern: Pattern) -> list[int]:
    """A 90-ball pattern's ways to win. Each is a bitset of the rows that must be complete."""
    whole = [((1 << tickets.PER_ROW) - 1) << row * tickets.PER_ROW for row in range(tickets.ROWS)]
    if any(cells & row not in (0, row) for cells in pattern.sets for row in whole):
        raise InputError(
            "pattern", "must be whole rows in a 90-ball room. Choose line, two-lines or full-house."
        )
    return [
        sum(1 << r for r, row in enumerate(whole) if cells & row) for cells in sorted(pattern.sets)
    ]


def ways_needing_each_ball(deal: Deal, ways: Sequence[int], cards: int) -> Iterator[int]:
    """For each ball, a bitset of the ways to win that cannot be completed until it is called.

    Bit `way * cards + card` is set if that card needs the ball for that way to win. The run of bits
    that belongs to one way is called its *lane*.
    """
    parts = range(max(ways).bit_length())
    # Multiplying by one of these copies a part's cards into the lane of each way that uses it.
    lanes = [sum(1 << n * cards for n, way in enumerate(ways) if way >> part & 1) for part in parts]
    for held in deal:
        yield sum(map(int.__mul__, held, lanes))  # A card holds a ball once, so no bits collide.


class CardBitsets:
    """One deal of cards, playing for one pattern.

    A way to win is *blocked* while it needs a ball that has not been called. So the OR of the
    uncalled balls' bitsets has every bit set until somebody wins, and each clear bit is a win.
    """

    def __init__(self, holders: Sequence[int], ways: int, cards: int) -> None:
        self._holders, self._ways, self._cards = holders, ways, cards
        self._everyone = (1 << ways * cards) - 1
        self._tables = []
        for start in range(0, len(holders), _CHUNK):
            table = [0]
            for ball in holders[start : start + _CHUNK]:
                table += [others | ball for others in table]
            self._tables.append(table)

    def _blocked_ways(self, uncalled: Sequence[int]) -> int:
        picks = [0] * len(self._tables)
        for ball in uncalled:
            picks[ball // _CHUNK] |= 1 << ball % _CHUNK
        return reduce(or_, map(list.__getitem__, self._tables, picks))

    def play(self, order: Sequence[int], guess: int) -> tuple[int, int]:
        """The first winning call in this order of calls, and how many cards win on it.

        We start at call `guess` and jump forward until somebody has won. Then we take calls back
        one at a time, which costs only one OR each, until one more would leave no winner.
        """
        call = guess
        while (held := self._blocked_ways(order[call:])) == self._everyone:
            call = min(call + 3, len(order))
        while (earlier := held | self._holders[order[call - 1]]) != self._everyone:
            held, call = earlier, call - 1
        return call, self._count_winners(held)

    def winners_by(self, order: Sequence[int], call: int) -> int:
        """How many cards have the pattern by one call, in this order of calls."""
        return self._count_winners(self._blocked_ways(order[call:]))

    def _count_winners(self, blocked: int) -> int:
        lanes = (blocked >> way * self._cards for way in range(self._ways))
        return self._cards - reduce(and_, lanes).bit_count()
