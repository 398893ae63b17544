"""Count the shuffles that satisfy a formula, exactly.

Each kind of card in turn is placed in the positions of the deck that are still free. A state is
what is still unmet of the formula, and how many free positions lie within each cutoff that it
still uses. Equal states merge, so the work grows with the states and not with the hands.
"""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import comb, perm, prod
from typing import NamedTuple, TypeAlias

from pycalc.decks.logic import Formula, advance, outline
from pycalc.errors import InputError

# A step takes 1 to 4 microseconds on CPython. A six-card Lorcana curve with a mulligan, the
# hardest real question that we know, takes 400,000.
MAX_STEPS = 1_000_000
MAX_STATES = 40_000

Free: TypeAlias = tuple[int, ...]
Tally: TypeAlias = tuple[int, int, int]  # of the named kinds: cards dealt, kept, and finally held
_States: TypeAlias = dict[tuple[Formula, Tally], dict[Free, int]]


class Start(NamedTuple):
    """One way that a kind can stand before the draws, in a game that swaps cards."""

    dealt: int = 0
    kept: int = 0
    held: int = 0
    ways: int = 1


class Kind(NamedTuple):
    """Cards that count for the same terms."""

    copies: int
    starts: tuple[Start, ...] = (Start(),)


class Count(NamedTuple):
    """The chance of the formula, weighted by the starts' ways, for each tally; and its cost."""

    chances: dict[Tally, Fraction]
    steps: int


class TooHardError(InputError):
    """A want with too many cases to count in reasonable time."""

    def __init__(self) -> None:
        super().__init__(
            "want",
            f"has too many cases to count exactly (the limits are {MAX_STATES:,} states and "
            f"{MAX_STEPS:,} steps). Use fewer different deadlines, earlier turns, fewer “or”s "
            "or fewer overlapping groups.",
        )


@lru_cache(maxsize=1024)
def _spreads(free: Free, copies: int, positions: int) -> list[tuple[Free, Free, int]]:
    """Each way to place the copies: how many fall within each cutoff, what stays free, the ways."""
    partial: list[tuple[Free, Free, int, int]] = [((), (), 0, 1)]
    before = 0
    for within in free:
        partial = [
            ((*drawn, total), (*left, within - total), total, ways * comb(within - before, more))
            for drawn, left, placed, ways in partial
            for more in range(min(within - before, copies - placed) + 1)
            for total in (placed + more,)
        ]
        before = within
    beyond = {
        placed: comb(positions - before, copies - placed) for placed in {p[2] for p in partial}
    }
    return [(drawn, left, ways * beyond[n]) for drawn, left, n, ways in partial if beyond[n]]


def _spread_bound(free: Free, copies: int) -> int:
    stages = (min(late - early, copies) + 1 for early, late in zip((0, *free), free, strict=False))
    return min(prod(stages), comb(copies + len(free), len(free)))


class _Run:
    """One count. `pool` is the cards not in hand when the draws begin."""

    def __init__(self, pool: int, hand: int) -> None:
        self.pool, self.hand = pool, hand
        self.steps = 0
        self.copies = 0  # of the kinds placed so far

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise TooHardError

    def place(self, states: _States, kind: Kind) -> _States:
        after: _States = defaultdict(dict)
        made = 0
        fewest = kind.copies - max(start.held for start in kind.starts)
        routes: dict[tuple[Formula, int], Callable[[Free], tuple[Formula, list[int] | None]]] = {}
        for (formula, (dealt, kept, held)), frees in states.items():
            positions = self.pool - self.copies + held
            for start in kind.starts:
                tally = dealt + start.dealt, kept + start.kept, held + start.held
                copies = kind.copies - start.held
                if max(tally) > self.hand or copies > positions:
                    continue
                if (formula, start.held) not in routes:
                    routes[formula, start.held] = self.router(formula, start.held)
                route = routes[formula, start.held]
                # Starts leave different numbers of copies to place; this puts them on one scale.
                scale = start.ways * perm(copies, copies - fewest)
                targets: dict[Free, tuple[dict[Free, int] | None, list[int] | None]] = {}
                # Paid in advance, so that too much work is refused before it is done.
                self.spend(sum(5 + _spread_bound(free, copies) for free in frees))
                for free, ways in frees.items():
                    scaled = ways * scale
                    for drawn, left, more in _spreads(free, copies, positions):
                        if drawn not in targets:
                            rest, live = route(drawn)
                            targets[drawn] = after[rest, tally] if rest else None, live
                        target, live = targets[drawn]
                        if target is not None:
                            key = left if live is None else tuple([left[i] for i in live])
                            so_far = target.get(key, 0)
                            target[key] = so_far + scaled * more
                            made += not so_far
                    if made > MAX_STATES:
                        raise TooHardError
        self.copies += kind.copies
        return after

    def router(
        self, formula: Formula, held: int
    ) -> Callable[[Free], tuple[Formula, list[int] | None]]:
        """From cards drawn to the formula that is left, and which cutoffs it keeps (None: all)."""
        cutoffs, enough, size = outline(formula)
        watched = [(cutoff, cutoffs.index(cutoff), most) for cutoff, most in enough.items()]
        known: dict[Free, tuple[Formula, list[int] | None]] = {}

        def route(drawn: Free) -> tuple[Formula, list[int] | None]:
            key = tuple([min(drawn[place], most) for _, place, most in watched])
            if key not in known:
                self.spend(6 * size)
                rest = advance(formula, dict(zip(enough, key, strict=True)), held)
                live = outline(rest)[0]
                known[key] = rest, None if live == cutoffs else [cutoffs.index(c) for c in live]
            return known[key]

        return route


@lru_cache(maxsize=256)
def count(formula: Formula, kinds: tuple[Kind, ...], deck: int, hand: int = 0) -> Count:
    """Count a formula over `kinds`. The first `hand` cards are in hand, as their starts say."""
    run = _Run(deck - hand, hand)
    free = tuple(cutoff - hand for cutoff in outline(formula)[0])
    states: _States = {(formula, (0, 0, 0)): {free: 1}} if formula else {}
    for kind in kinds:
        states = run.place(states, kind)
    # Every placing is equally likely: a multinomial, less the orders that `scale` multiplied in.
    fewest = [kind.copies - max(start.held for start in kind.starts) for kind in kinds]
    orders = prod(map(perm, fewest))
    chances = {
        tally: Fraction(frees[()] * orders, perm(run.pool, run.copies - tally[2]))
        for (_, tally), frees in states.items()
    }
    return Count(chances, run.steps)
