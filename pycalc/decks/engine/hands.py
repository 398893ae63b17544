"""The hands that a few kinds of card can make."""

from collections.abc import Sequence
from math import comb
from typing import TypeAlias

Counts: TypeAlias = tuple[int, ...]  # of each kind


def hands(pool: Sequence[int], size: int) -> list[tuple[Counts, int]]:
    """Each way that `size` cards can fall among the kinds, with its number of ways."""
    if len(pool) == 1:
        return [((size,), comb(pool[0], size))] if size <= pool[0] else []
    return [
        ((first, *rest), comb(pool[0], first) * ways)
        for first in range(min(pool[0], size) + 1)
        for rest, ways in hands(pool[1:], size - first)
    ]
