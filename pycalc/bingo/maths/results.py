"""What is known about a game of many cards, where the arithmetic is in floating point."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import fsum

from pycalc.errors import InputError, check_number
from pycalc.probability.estimate import Estimate

MOST_WINNERS = 3  # ties are told apart up to this many cards


def mean_length(by_call: Sequence[float]) -> float:
    """The mean number of calls: each call is made if the game has not ended before it."""
    return fsum(1 - chance for chance in by_call)


@dataclass(frozen=True)
class GameLength:
    """How long a game takes. `by_call[n]` is the chance that it is over by call n."""

    by_call: tuple[float, ...]
    mean_calls: float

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
    """

    mean_winners: float
    winners: tuple[float, ...]
    my_chance: float

    def call_limit(self, one_in: int) -> int:
        """The call limit whose jackpot is won nearest to one game in `one_in`."""
        games = check_number("one_in", one_in)
        if games < 1:
            raise InputError("one_in", "must be at least 1. Give 10 for one game in ten.")

        def miss(call: int) -> Fraction:
            ratio = Fraction(self.by_call[call]) * games
            return max(ratio, 1 / ratio)

        return min((call for call, chance in enumerate(self.by_call) if chance), key=miss)


def estimated(room: Room, find_call: Callable[[Room], int]) -> float:
    """A call read from a room's curve. If that is simulated, so is the call, with an interval."""
    if not isinstance(room.mean_calls, Estimate):
        return find_call(room)
    ends = zip(
        *(c.interval if isinstance(c, Estimate) else (c, c) for c in room.by_call), strict=True
    )
    calls = [find_call(room), *(find_call(replace(room, by_call=curve)) for curve in ends)]
    return Estimate(calls[0], (min(calls), max(calls)))
