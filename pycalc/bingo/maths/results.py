"""What is known about a game of many cards, where the arithmetic is in floating point."""

from collections.abc import Callable, ItemsView, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import fsum, sqrt

from pycalc.errors import InputError, check_number, check_whole
from pycalc.probability.distribution import check_outcomes, check_sample, check_share
from pycalc.probability.estimate import TINY, Estimate, complement, interval_of
from pycalc.probability.summary import summary

MOST_WINNERS = 3  # Ties of 2 and of 3 cards each get a chance, and larger ties share one.


def mean_length(by_call: Sequence[float]) -> float:
    """The mean number of calls: each call is made if the game has not ended before it."""
    return fsum(1 - chance for chance in by_call)


@dataclass(frozen=True)
class GameLength:
    """How many calls a game takes. `by_call[n]` is the chance that it is over by call n.

    It answers to the same names as `Distribution`, but its chances are floats. A chance that comes
    from an `Estimate` in `by_call` is an `Estimate` too.
    """

    by_call: tuple[float, ...]
    mean_calls: float

    @property
    def outcomes(self) -> range:
        """The calls on which the game can end."""
        first = next(call for call, chance in enumerate(self.by_call) if chance > 0)
        return range(first, self.by_call.index(1) + 1)

    @cached_property
    def _never_falling(self) -> list[float]:
        """`by_call`, with each chance lowered to the smallest of those that follow it.

        Where an early win is too rare to simulate, `by_call` holds an upper bound, which may be
        above the next call's estimate. Subtracting the two would give a negative chance.
        """
        return [*accumulate(reversed(self.by_call), min)][::-1]

    def exactly(self, outcome: int) -> float:
        """The chance that the game ends on this call."""
        call = check_whole("outcome", outcome)
        before, after = self.less_than(call), self.at_most(call)
        if after == 0 or before == 1:
            return 0.0
        # Late in a game both chances round to the same float, yet the game can still end here.
        chance = max(self._never_falling[call] - self._never_falling[call - 1], TINY)
        if not isinstance(before, Estimate) and not isinstance(after, Estimate):
            return chance
        # This interval is cautious: it allows the two estimates to be wrong in opposite directions.
        before_low, before_high = interval_of(before)
        after_low, after_high = interval_of(after)
        low, high = max(after_low - before_high, 0.0), after_high - before_low
        return Estimate(chance, (min(low, chance), max(high, chance)))

    def at_most(self, outcome: int) -> float:
        """The chance that the game takes this many calls or fewer."""
        call = min(check_whole("outcome", outcome), len(self.by_call) - 1)
        return self.by_call[call] if call >= 0 else 0.0

    def at_least(self, outcome: int) -> float:
        """The chance that the game takes this many calls or more."""
        return complement(self.less_than(outcome))

    def less_than(self, outcome: int) -> float:
        """The chance that the game takes fewer calls than this."""
        return self.at_most(check_whole("outcome", outcome) - 1)

    def more_than(self, outcome: int) -> float:
        """The chance that the game takes more calls than this."""
        return complement(self.at_most(outcome))

    @property
    def mean(self) -> float:
        """The average number of calls, which is the same as `mean_calls`."""
        return self.mean_calls

    @property
    def variance(self) -> float:
        """The average squared distance of the number of calls from its mean."""
        return fsum(chance * (call - self.mean_calls) ** 2 for call, chance in self.items())

    @property
    def standard_deviation(self) -> float:
        """The square root of the variance."""
        return sqrt(self.variance)

    @property
    def median(self) -> int:
        """The first call by which at least half of all games are over."""
        return self.quantile(0.5)

    @property
    def mode(self) -> int:
        """The call on which the game is likeliest to end."""
        return max(self.outcomes, key=self.exactly)

    def quantile(self, share: float | Fraction | Decimal) -> int:
        """The first call by which at least this `share` of games are over, from 0 to 1."""
        wanted = check_share(share)
        # The allowance keeps a chance of exactly a half from missing by a rounding error.
        least = float(wanted) * (1 - 2e-12) if wanted < 1 else 1
        return next(call for call in self.outcomes if self.by_call[call] >= least)

    def items(self) -> ItemsView[int, float]:
        """Each call on which the game can end with its chance, like the items of a dict."""
        return {call: self.exactly(call) for call in self.outcomes}.items()

    def sample(self, count: int = 1, *, seed: int | None = None) -> list[int]:
        """The lengths of `count` random games. The same `seed` gives the same list."""
        count, rng = check_sample(count, seed)
        return rng.choices(range(len(self.by_call)), cum_weights=self._never_falling, k=count)

    def table(self, outcomes: Iterable[int]) -> list[tuple[int, float, float, float]]:
        """Rows of a number of calls and the chances of exactly, at most and at least that many."""
        return [
            (call, self.exactly(call), self.at_most(call), self.at_least(call))
            for call in check_outcomes(outcomes)
        ]

    def percentile(self, percent: float) -> int:
        """The first call by which at least `percent` in 100 games are over."""
        share = check_number("percent", percent) / 100
        if not 0 <= share <= 1:
            raise InputError("percent", "must be between 0 and 100. Give 50 for the median.")
        # The allowance keeps a chance of exactly a half from missing by a rounding error.
        least = float(share) - 1e-12 if share < 1 else 1
        return next(n for n, chance in enumerate(self.by_call) if chance >= least)


@dataclass(frozen=True)
class Room(GameLength):
    """A room's first win. In a 90-ball room the numbers are `Estimate`s.

    `by_call[n]` is the chance that someone has won by call n. `winners` holds the chances of 1, 2,
    3, and 4 or more winning cards. `my_chance` is that one of mine is among them.

    The number of calls in a game can be read with the same names as a `Distribution`, though the
    chances are floats. So can that of a `WordGame`, a `Night` and a `Stage`.

    >>> from pycalc import bingo_room
    >>> room = bingo_room(game=30, pattern="blackout", cards=20)
    >>> room.outcomes, room.median, round(room.more_than(25), 4)
    (range(9, 31), 22, 0.0477)
    """

    mean_winners: float
    winners: tuple[float, ...]
    my_chance: float

    def __repr__(self) -> str:
        return summary(
            "Room",
            mean_calls=self.mean_calls,
            median=self.median,
            mean_winners=self.mean_winners,
            my_chance=self.my_chance,
        )

    def call_limit(self, one_in: int) -> int:
        """The call limit whose jackpot is won nearest to one game in `one_in`."""
        games = check_number("one_in", one_in)
        if games < 1:
            raise InputError("one_in", "must be at least 1. Give 10 for one game in ten.")

        def miss(call: int) -> Fraction:
            ratio = Fraction(self.by_call[call]) * games
            return max(ratio, 1 / ratio)

        return min((call for call, chance in enumerate(self.by_call) if chance), key=miss)


def call_with_interval(room: Room, find_call: Callable[[Room], int]) -> float:
    """The call that `find_call` picks from a room, such as its median.

    For a simulated room the call is an `Estimate`. We get its interval by asking again with every
    chance in `by_call` at the low end of its own interval, and then at the high end.
    """
    if not isinstance(room.mean_calls, Estimate):
        return find_call(room)
    ends = zip(*map(interval_of, room.by_call), strict=True)
    calls = [find_call(room), *(find_call(replace(room, by_call=curve)) for curve in ends)]
    return Estimate(calls[0], (min(calls), max(calls)))
