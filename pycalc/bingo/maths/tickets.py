"""90-ball tickets: how many there are, and dealing them so that each is equally likely."""

from bisect import bisect
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, combinations
from math import comb
from random import Random
from typing import TypeAlias

RANGES = (9, 10, 10, 10, 10, 10, 10, 10, 11)
ROWS = 3
PER_ROW = 5
_BLANK = 255
# The rows that a column may use: one, two or all three.
_USES = [rows for size in (1, 2, 3) for rows in combinations(range(ROWS), size)]

Gaps: TypeAlias = tuple[int, ...]  # the numbers that each row still lacks
_EMPTY: Gaps = (PER_ROW,) * ROWS


def fill(gaps: Gaps, rows: tuple[int, ...]) -> Gaps:
    """The gaps once each of these rows has gained a number."""
    return tuple(gap - 1 if row in rows else gap for row, gap in enumerate(gaps))


@cache
def count_tickets(column: int = 0, gaps: Gaps = _EMPTY) -> int:
    """The ways to finish a ticket from this column on.

    Numbers rise down a column, so choosing k rows and k of the column's balls fixes the column.
    """
    if column == len(RANGES) or min(gaps) < 0:
        return int(not any(gaps))
    return sum(
        comb(RANGES[column], len(rows)) * count_tickets(column + 1, fill(gaps, rows))
        for rows in _USES
    )


@cache
def count_number_sets(column: int = 0, numbers: int = ROWS * PER_ROW) -> int:
    """The sets of numbers that a ticket can hold: one to three from each column's range."""
    if column == len(RANGES):
        return int(numbers == 0)
    return sum(
        comb(RANGES[column], size) * count_number_sets(column + 1, numbers - size)
        for size in range(1, ROWS + 1)
    )


@cache
def _column_choices() -> list[tuple[list[bytes], list[list[float]], list[list[int]]]]:
    """The tables that `deal` uses, as `(cells, chances, moves)` for each column.

    A *fill* is one way to put numbers in the column, and a *state* is an index for the gaps that
    the earlier columns left. `cells[row][fill]` is the ball in that row, `chances[state]` is the
    running total of the fills' chances, and `moves[state][fill]` is the next column's state.
    """
    columns = []
    before = [_EMPTY]
    for column, size in enumerate(RANGES):
        fills = [
            (rows, dict(zip(rows, balls, strict=True)))
            for rows in _USES
            for balls in combinations(range(size), len(rows))
        ]
        after: dict[Gaps, int] = {}
        chances, moves = [], []
        for gaps in before:
            # Weighing a fill by the tickets that it leads to makes every ticket equally likely.
            ways = {rows: count_tickets(column + 1, fill(gaps, rows)) for rows in _USES}
            places = {r: after.setdefault(fill(gaps, r), len(after)) for r in _USES if ways[r]}
            total = count_tickets(column, gaps)
            chances.append([run / total for run in accumulate(ways[rows] for rows, _ in fills)])
            moves.append([places.get(rows, 0) for rows, _ in fills])
        cells = [bytes(balls.get(row, _BLANK) for _, balls in fills) for row in range(ROWS)]
        columns.append((cells, chances, moves))
        before = list(after)
    return columns


def deal(tickets: int, rng: Random) -> Iterator[tuple[int, ...]]:
    """For each ball in order, and each row, the tickets that hold it there: one bit a ticket."""
    random = rng.random
    states = [0] * tickets
    for size, (cells, chances, moves) in zip(RANGES, _column_choices(), strict=True):
        picks = [bisect(chances[state], random()) for state in states]
        states = [moves[state][pick] for state, pick in zip(states, picks, strict=True)]
        rows = [bytes([row[pick] for pick in picks]) for row in cells]
        for ball in range(size):
            as_bits = b"0" * ball + b"1" + b"0" * (255 - ball)
            yield tuple(int(row.translate(as_bits), 2) for row in rows)
