"""A formula as cards arrive one at a time. What is left of it is the player's *goal*."""

from collections.abc import Callable
from functools import lru_cache

from pycalc.decks.engine.logic import NEED, NOT, Formula, join, need, negate

# A term that effects can help gets this cutoff. It is larger than any deck, so a card counts for
# the term however late it is drawn.
OPEN = 1_000_000
_CACHE_SIZE = 2**15


def _changed(goal: Formula, change: Callable[[int, tuple[int, ...]], Formula]) -> Formula:
    if isinstance(goal, bool):
        return goal
    if goal[0] == NEED:
        return change(goal[1], goal[2])
    if goal[0] == NOT:
        return negate(_changed(goal[1], change))
    return join(goal[0], (_changed(part, change) for part in goal[1]))


@lru_cache(maxsize=_CACHE_SIZE)
def with_card(goal: Formula, kind: int) -> Formula:
    """The goal once a card of this kind has come."""
    return _changed(goal, lambda cards, cutoffs: need(cards - bool(cutoffs[kind]), cutoffs))


@lru_cache(maxsize=_CACHE_SIZE)
def after_drawing(goal: Formula, drawn: int) -> Formula:
    """The goal once every deadline within this many cards has passed."""

    def passed(cards: int, cutoffs: tuple[int, ...]) -> Formula:
        return need(cards, tuple(cutoff if cutoff > drawn else 0 for cutoff in cutoffs))

    return _changed(goal, passed)


@lru_cache(maxsize=_CACHE_SIZE)
def kinds_in(goal: Formula) -> frozenset[int]:
    """The kinds that can still change the goal."""
    if isinstance(goal, bool):
        return frozenset()
    if goal[0] == NEED:
        return frozenset(kind for kind, cutoff in enumerate(goal[2]) if cutoff)
    if goal[0] == NOT:
        return kinds_in(goal[1])
    return frozenset[int]().union(*map(kinds_in, goal[1]))
