"""Which rows of a long table to show: those where something happens come first."""

from collections.abc import Sequence
from itertools import count
from typing import TypeAlias

from pycalc.framework.kinds import Cell
from pycalc.framework.report import Table

Row: TypeAlias = Sequence[Cell]
_FLAT = 1 / 2000  # of the greatest height: a change too small to see


def _heights(table: Table) -> list[list[float]]:
    """The charted cells of each row."""
    columns = table.chart.columns if table.chart else ()
    cells = ([row[column] for column in columns] for row in table.rows)
    return [[0 if c is None or isinstance(c, str) else float(c) for c in row] for row in cells]


def marked_place(table: Table) -> int | None:
    """The place of the reader's own row."""
    return next((place for place, row in enumerate(table.rows) if row[0] == table.mark), None)


def moving_part(table: Table) -> range:
    """The places of the rows between the flat ends of a charted table, with a small margin."""
    heights, whole = _heights(table), range(len(table.rows))
    visible = max(map(max, heights)) * _FLAT

    def is_like(end: int, place: int) -> bool:
        pairs = zip(heights[end], heights[place], strict=True)
        return all(abs(one - other) <= visible for one, other in pairs)

    start = next((place for place in whole if not is_like(0, place)), None)
    stop = next((place for place in reversed(whole) if not is_like(-1, place)), None)
    if start is None or stop is None:
        return whole
    start, stop = sorted((start, stop))
    margin = (stop - start) // 20 + 1
    return whole[max(start - margin, 0) : stop + margin + 1]


def spaced(places: range, most: int) -> range:
    """At most `most` of the places, a round stride apart."""
    strides = (size * 10**power for power in count() for size in (1, 2, 5))
    stride = next(stride for stride in strides if len(places) <= most * stride)
    return range(places.start + -places.start % stride, places.stop, stride)


def sample(table: Table, most: int) -> Sequence[Row]:
    """About `most` rows of a charted table. Its flat ends go first, and only then is it thinned.

    The highest row, the last and the reader's own always stay.
    """
    rows = table.rows
    if len(rows) <= most or table.chart is None:
        return rows
    moving = moving_part(table)
    spare = max(most - len(moving), 0) // 2  # Spare rows are shared between the two ends.
    part = range(max(moving.start - spare, 0), min(moving.stop + spare, len(rows)))
    heights = _heights(table)
    highest = max(range(len(rows)), key=lambda place: heights[place][0])
    kept = {*spaced(part, most), highest, len(rows) - 1, marked_place(table)}
    return [row for place, row in enumerate(rows) if place in kept]
