"""90-ball strips: six tickets that hold every number once."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import TypeAlias

from pycalc.bingo.maths.tickets import PER_ROW, RANGES, ROWS, Gaps, fill
from pycalc.probability.seeded_random import RandomBelow, pick

STRIP = 6  # tickets
_SPARE = ROWS * PER_ROW - len(RANGES)  # a ticket's numbers beyond one in each column
# The column of each ball that is left once every ticket of a strip has one from each column.
_SPARE_COLUMNS = [column for column, balls in enumerate(RANGES) for _ in range(balls - STRIP)]

Rows: TypeAlias = tuple[int, ...]  # the rows that a ticket uses in one column
Shape: TypeAlias = list[list[Rows]]  # those of each ticket, by column
Place: TypeAlias = tuple[int, int, int]  # a ticket, a row and a column


def _heights(below: RandomBelow) -> list[list[int]]:
    """How many numbers each ticket has in each column: one, and up to two of the spare ones."""
    while True:
        owners = pick([*range(STRIP)] * _SPARE, STRIP * _SPARE, below)
        heights = [[1] * len(RANGES) for _ in range(STRIP)]
        for ticket, column in zip(owners, _SPARE_COLUMNS, strict=True):
            heights[ticket][column] += 1
        if max(map(max, heights)) <= ROWS:
            return heights


@cache
def _layouts(heights: tuple[int, ...], gaps: Gaps) -> int:
    """The ways to choose rows for columns of these heights, so that each row's gaps are filled."""
    if not heights or min(gaps) < 0:
        return int(not any(gaps))
    choices = combinations(range(ROWS), heights[0])
    return sum(_layouts(heights[1:], fill(gaps, rows)) for rows in choices)


@cache
def _choices(height: int, later: tuple[int, ...], gaps: Gaps) -> list[tuple[Rows, Gaps, int]]:
    """Each choice of rows for a column, with the gaps and the count of layouts that it leaves."""
    choices = combinations(range(ROWS), height)
    return [(rows, fill(gaps, rows), _layouts(later, fill(gaps, rows))) for rows in choices]


def _layout(heights: list[int], below: RandomBelow) -> list[Rows]:
    """Choose the rows that a ticket uses in each column, with every layout equally likely.

    We pick a random rank among all the layouts. In each column, we then skip over choices of rows,
    subtracting the layouts that each leads to, until we reach the choice that holds the rank.
    """
    gaps: Gaps = (PER_ROW,) * ROWS
    rank, layout = below(_layouts(tuple(sorted(heights)), gaps)), []
    for column, height in enumerate(heights):
        later = tuple(sorted(heights[column + 1 :]))  # Their order does not change their count.
        for rows, gaps_left, ways in _choices(height, later, gaps):
            if rank < ways:
                gaps = gaps_left
                layout.append(rows)
                break
            rank -= ways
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
