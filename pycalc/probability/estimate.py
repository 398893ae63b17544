"""Chances in floating point: those that were simulated, and those too small for a float."""

import sys
from math import nextafter
from typing import Self

TINY = sys.float_info.min  # stands for any chance above 0 that a float cannot hold


def uncertain(chance: float) -> float:
    """Keep a chance that is known to be neither 0 nor 1 from rounding to either."""
    return min(max(chance, TINY), nextafter(1, 0))


class Estimate(float):
    """A simulated number, with its 95% `interval`.

    If `bound` is true the event was too rare to simulate, and the number is an upper bound.
    It is a float, so `==`, `str` and formatting look only at the number.
    """

    interval: tuple[float, float]
    bound: bool

    def __new__(cls, value: float, interval: tuple[float, float], bound: bool = False) -> Self:
        estimate = super().__new__(cls, value)
        estimate.interval, estimate.bound = interval, bound
        return estimate

    def __repr__(self) -> str:
        bound = ", bound=True" if self.bound else ""
        return f"Estimate({float(self)!r}, interval={self.interval!r}{bound})"

    def __str__(self) -> str:
        return str(float(self))

    def __reduce__(self) -> tuple[type, tuple[float, tuple[float, float], bool]]:
        return Estimate, (float(self), self.interval, self.bound)


def interval_of(number: float) -> tuple[float, float]:
    """An estimate's interval. For a number that was not simulated, both ends are the number."""
    return number.interval if isinstance(number, Estimate) else (number, number)


def complement(chance: float) -> float:
    """The chance that an event does not happen. That of an estimate is an estimate too."""
    opposite = 1.0 - chance if chance in (0, 1) else uncertain(1 - chance)
    if isinstance(chance, Estimate):
        low, high = chance.interval
        return Estimate(opposite, (1 - high, 1 - low))
    return opposite
