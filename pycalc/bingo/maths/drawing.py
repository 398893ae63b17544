"""A shape drawn on a grid, and every place on the card where it counts."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from pycalc.errors import InputError, quote

Cells: TypeAlias = frozenset[tuple[int, int]]
_SWITCHES = ("turns", "slides")


class Drawing(NamedTuple):
    """Rows of `X` and `.`, which may also count in any rotation, or anywhere on the card."""

    grid: tuple[str, ...]
    turns: bool = False
    slides: bool = False

    def __str__(self) -> str:
        text = "/".join(self.grid)
        if self.turns:
            text += ":turns"
        if self.slides:
            text += ":slides"
        return text

    @property
    def cells(self) -> Cells:
        """The row and column of each marked cell."""
        return frozenset(
            (r, c) for r, row in enumerate(self.grid) for c, mark in enumerate(row) if mark == "X"
        )

    def fits(self, rows: int, columns: int) -> bool:
        """Whether it is drawn on a card of this size."""
        return [len(row) for row in self.grid] == [columns] * rows

    def with_cell(self, row: int, column: int, *, marked: bool) -> "Drawing":
        """The same drawing with one cell marked or cleared."""
        grid = [list(marks) for marks in self.grid]
        grid[row][column] = "X" if marked else "."
        return self._replace(grid=tuple(map("".join, grid)))

    def placements(self) -> list[int]:
        """Each set of cells that completes the shape, one bit a cell; the drawn one is first."""
        rows, columns = len(self.grid), len(self.grid[0])
        drawn = self.cells
        shapes = [drawn]
        if self.turns:
            half = frozenset((rows - 1 - r, columns - 1 - c) for r, c in drawn)
            shapes.append(half)
            # On an oblong card a quarter turn has no place of its own, so it needs to slide.
            if rows == columns or self.slides:
                shapes += [frozenset((c, rows - 1 - r) for r, c in old) for old in (drawn, half)]
        if self.slides:
            shapes = [drawn, *(moved for old in shapes for moved in _slide(old, rows, columns))]
        return list(dict.fromkeys(sum(1 << r * columns + c for r, c in s) for s in shapes))


def _slide(shape: Cells, rows: int, columns: int) -> Iterable[Cells]:
    used_rows, used_columns = zip(*shape, strict=True)
    for down in range(-min(used_rows), rows - max(used_rows)):
        for right in range(-min(used_columns), columns - max(used_columns)):
            yield frozenset((r + down, c + right) for r, c in shape)


def draw(rows: int, columns: int, marked: Callable[[int, int], object]) -> tuple[str, ...]:
    """The grid that has an X wherever `marked(row, column)` is true."""
    return tuple("".join("X" if marked(r, c) else "." for c in range(columns)) for r in range(rows))


def read_drawing(text: str) -> Drawing | None:
    """The drawing in one alternative of a pattern, or None if that is a name."""
    # Phones turn three full stops into an ellipsis.
    grid, *switches = re.sub(r"\s", "", text).replace("…", "...").lower().split(":")
    if "/" not in grid and not re.fullmatch(r"[x.]{2,}|\.", grid):
        return None
    if stray := re.search(r"[^x./]", grid):
        raise InputError(
            "pattern", f"has {quote(stray[0])} in a grid. Use X for a marked cell and . for a gap."
        )
    for switch in switches:
        if switch not in _SWITCHES:
            raise InputError(
                "pattern", f"has {quote(switch)} after a grid. Only :turns and :slides may follow."
            )
    rows = tuple(grid.upper().strip("/").split("/"))
    return Drawing(rows, "turns" in switches, "slides" in switches)
