"""What one kind of card can do to one state of the engine.

This depends little on the deck, so the tables around a question, which ask it again of decks that
differ by a card or two, find nearly all of it worked out already.
"""

from collections import defaultdict
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple, TypeAlias

from pycalc.decks.engine.budget import Budget
from pycalc.decks.engine.logic import Drawn, Formula, advance, outline

Within: TypeAlias = tuple[int, ...]  # a number of positions or cards within each cutoff
# The positions that are still free, the copies that fell within the last cutoff, and the ways.
Move: TypeAlias = tuple[Within, int, int]

_MOST_CACHED_MOVES = 200  # Longer lists of moves would take too much memory to keep.


class Moves(NamedTuple):
    """The moves by what they leave of the formula, and the `cases` that it was worked out for."""

    by_remainder: list[tuple[Formula, list[Move]]]
    cases: frozenset[Drawn]


@lru_cache(maxsize=1024)
def _spreads(free: Within, in_time: range) -> list[tuple[Within, Within, int]]:
    """Each way to place some copies: how many fall within each cutoff, what stays free, the ways.

    The cutoffs cut the free positions into stretches. Putting k copies in a stretch of n can be
    done in C(n, k) ways, and the stretches multiply. `in_time` is how many they may hold in all.
    """
    spreads: list[tuple[Within, Within, int]] = [((), (), 1)]
    passed = 0
    for within in free:
        stretch, longer = within - passed, []
        for drawn, left, ways in spreads:
            placed = drawn[-1] if drawn else 0
            for total in range(placed, min(placed + stretch + 1, in_time.stop)):
                more = comb(stretch, total - placed)
                longer.append(((*drawn, total), (*left, within - total), ways * more))
        spreads, passed = longer, within
    return [spread for spread in spreads if sum(spread[0][-1:]) in in_time]


@lru_cache(maxsize=4096)
def most_moves(free: Within, copies: int) -> int:
    """An upper bound on the number of moves, found without listing them.

    Each stretch between cutoffs takes from 0 copies up to its length, which gives one bound. The
    other is the C(copies + s, s) ways to share at most `copies` among s stretches of any length.
    """
    stages = (min(late - early, copies) + 1 for early, late in zip((0, *free), free, strict=False))
    return min(prod(stages), comb(copies + len(free), len(free)))


def steps_a_case(formula: Formula) -> int:
    """The steps that the budget is charged for one call of `advance` on this formula."""
    return 12 + 3 * outline(formula).size


def _moves(formula: Formula, held: int, free: Within, in_time: range) -> Moves:
    cutoffs, enough, _ = outline(formula)
    watched = [(cutoffs.index(cutoff), cutoff, most) for cutoff, most in enough]
    budget = Budget()
    merged: defaultdict[Formula, dict[tuple[Within, int], int]] = defaultdict(dict)
    # For each case: the ways that lead to its remainder, and the places of that one's cutoffs.
    cases: dict[Drawn, tuple[dict[tuple[Within, int], int], list[int]]] = {}
    for drawn, left, ways in _spreads(free, in_time):
        # Cards beyond the most that any term needs change nothing, so such spreads share a case.
        case = tuple([(cutoff, min(drawn[place], most)) for place, cutoff, most in watched])
        if case not in cases:
            budget.spend(steps_a_case(formula))
            rest = advance(formula, case, held)
            cases[case] = merged[rest], [*map(cutoffs.index, outline(rest).cutoffs)]
        target, in_use = cases[case]
        key = tuple([left[place] for place in in_use]), drawn[-1] if drawn else 0
        target[key] = target.get(key, 0) + ways
    merged.pop(False, None)
    by_remainder = [
        (rest, [(still_free, copies, ways) for (still_free, copies), ways in found.items()])
        for rest, found in merged.items()
    ]
    return Moves(by_remainder, frozenset(cases))


_cached_moves = lru_cache(maxsize=4096)(_moves)


def moves(formula: Formula, held: int, free: Within, in_time: range) -> Moves:
    """The next kind's moves, with `held` copies in hand and `in_time` within the last cutoff."""
    is_short = most_moves(free, in_time[-1]) <= _MOST_CACHED_MOVES
    return (_cached_moves if is_short else _moves)(formula, held, free, in_time)
