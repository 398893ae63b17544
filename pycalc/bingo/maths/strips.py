"""90-ball strips: six tickets that hold every number once."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import TypeAlias

from pycalc.bingo.maths.tickets import PER_ROW, RANGES, ROWS, Gaps, fill
from pycalc.probability.seeded_random import RandomBelow, pick

STRIP = 6  # tickets
_SPARE = ROWS * PER_ROW - len(RANGES)  # a ticket's numbers beyond one in each column

Rows: TypeAlias = tuple[int, ...]  # the rows that a ticket uses in one column
Shape: TypeAlias = list[list[Rows]]  # those of each ticket, by column
Place: TypeAlias = tuple[int, int, int]  # a ticket, a row and a column


def _heights(below: RandomBelow) -> list[list[int]]:
    """How many numbers each ticket has in each column: one, and up to two of the spare ones."""
    while True:
        owners = iter(pick([*range(STRIP)] * _SPARE, STRIP * _SPARE, below))
        columns = [[next(owners) for _ in range(balls - STRIP)] for balls in RANGES]
        heights = [[1 + spare.count(ticket) for spare in columns] for ticket in range(STRIP)]
        if max(map(max, heights)) <= ROWS:
            return heights


@cache
def _layouts(heights: tuple[int, ...], gaps: Gaps) -> int:
    """The ways to choose rows for columns of these heights, so that each row's gaps are filled."""
    if not heights or min(gaps) < 0:
        return int(not any(gaps))
    choices = combinations(range(ROWS), heights[0])
    return sum(_layouts(heights[1:], fill(gaps, rows)) for rows in choices)


def _layout(heights: list[int], below: RandomBelow) -> list[Rows]:
    """Choose the rows that a ticket uses in each column, with every layout equally likely.

    We pick a random rank among all the layouts. In each column, we then skip over choices of rows,
    subtracting the layouts that each leads to, until we reach the choice that holds the rank.
    """
    gaps: Gaps = (PER_ROW,) * ROWS
    rank, layout = below(_layouts(tuple(sorted(heights)), gaps)), []
    for column, height in enumerate(heights):
        later = tuple(sorted(heights[column + 1 :]))  # Their order does not change their count.
        for rows in combinations(range(ROWS), height):
            if rank < (ways := _layouts(later, fill(gaps, rows))):
                break
            rank -= ways
        gaps = fill(gaps, rows)
        layout.append(rows)
    return layout


def deal_shape(below: RandomBelow) -> Shape:
    """Where a strip's blanks go."""
    return [_layout(heights, below) for heights in _heights(below)]


def deal_numbers(shape: Shape, below: RandomBelow) -> Iterator[Place]:
    """Where each ball goes, from 1 to 90. Numbers rise down each ticket's column."""
    for column, balls in enumerate(RANGES):
        rows = [iter(layout[column]) for layout in shape]
        owners = [ticket for ticket, layout in enumerate(shape) for _ in layout[column]]
        for ticket in pick(owners, balls, below):
            yield ticket, next(rows[ticket]), column
