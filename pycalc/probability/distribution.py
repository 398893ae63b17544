"""Whole-number outcomes, each with a count of the ways it can happen."""

from bisect import bisect_left
from collections.abc import Iterable
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from itertools import accumulate
from math import sqrt

from pycalc.errors import InputError, check_whole

# Long tables use decimals: reducing thousands of huge fractions is slow, and floats underflow.
WORKING = Context(prec=34, Emin=MIN_EMIN, Emax=MAX_EMAX)
SHOWN = Context(prec=17, Emin=MIN_EMIN, Emax=MAX_EMAX)
_ALMOST_ONE = SHOWN.next_minus(Decimal(1))


def short_of_one(chance: Decimal) -> Decimal:
    """An uncertain chance to 17 digits, kept from rounding up to 1."""
    return min(SHOWN.plus(chance), _ALMOST_ONE)


def divide(top: int, bottom: int) -> Decimal:
    """`top / bottom` to 34 digits, in time proportional to their length."""
    if max(top.bit_length(), bottom.bit_length()) < 400:
        return WORKING.divide(top, bottom)
    shift = bottom.bit_length() - top.bit_length() + 120
    leading = (top << shift) // bottom if shift > 0 else top // (bottom << -shift)
    return WORKING.multiply(leading, WORKING.power(2, -shift))


def approximate(ways: int, total: int) -> Decimal:
    """A chance to 17 digits, which is 0 or 1 only when the true chance is."""
    return Decimal(1) if ways == total else short_of_one(divide(ways, total))


class Distribution:
    """The exact chances of whole-number outcomes, such as hits or calls until a win.

    `ways` counts the ways to get `first`, `first + 1` and so on.

    >>> two_dice = Distribution(2, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
    >>> two_dice.exactly(7), two_dice.more_than(10), two_dice.mean
    (Fraction(1, 6), Fraction(1, 12), Fraction(7, 1))
    """

    def __init__(self, first: int, ways: Iterable[int]) -> None:
        first = check_whole("first", first)
        counts = [check_whole("ways", n) for n in ways] if isinstance(ways, Iterable) else []
        if not any(counts) or min(counts) < 0:
            raise InputError("ways", "must list counts of 0 or more, with at least one above 0.")
        self._running = tuple(accumulate(counts))
        self._outcomes = range(first, first + len(self._running))
        self._total = self._running[-1]

    @property
    def outcomes(self) -> range:
        """A range that holds every possible outcome."""
        return self._outcomes

    def _up_to(self, outcome: int) -> int:
        place = min(outcome - self._outcomes.start, len(self._running) - 1)
        return self._running[place] if place >= 0 else 0

    def _ways(self, outcome: int) -> int:
        return self._up_to(outcome) - self._up_to(outcome - 1)

    def exactly(self, outcome: int) -> Fraction:
        """The chance of this outcome."""
        return Fraction(self._ways(check_whole("outcome", outcome)), self._total)

    def at_most(self, outcome: int) -> Fraction:
        """The chance of this outcome or a smaller one."""
        return Fraction(self._up_to(check_whole("outcome", outcome)), self._total)

    def at_least(self, outcome: int) -> Fraction:
        """The chance of this outcome or a larger one."""
        return 1 - self.less_than(outcome)

    def less_than(self, outcome: int) -> Fraction:
        """The chance of a smaller outcome."""
        return self.at_most(check_whole("outcome", outcome) - 1)

    def more_than(self, outcome: int) -> Fraction:
        """The chance of a larger outcome."""
        return 1 - self.at_most(outcome)

    @property
    def mean(self) -> Fraction:
        """The average outcome."""
        return Fraction(sum(k * self._ways(k) for k in self._outcomes), self._total)

    @property
    def variance(self) -> Fraction:
        """The average squared distance from the mean."""
        squares = sum(k * k * self._ways(k) for k in self._outcomes)
        return Fraction(squares, self._total) - self.mean**2

    @property
    def standard_deviation(self) -> float:
        """The square root of the variance."""
        return sqrt(self.variance)

    @property
    def median(self) -> int:
        """The first outcome that is reached at least half the time."""
        half = bisect_left(self._outcomes, self._total, key=lambda k: 2 * self._up_to(k))
        return self._outcomes[half]

    @property
    def mode(self) -> int:
        """The likeliest outcome. Of several that are equally likely, it is the smallest."""
        return max(self._outcomes, key=self._ways)

    def table(self, outcomes: Iterable[int]) -> list[tuple[int, Decimal, Decimal, Decimal]]:
        """Rows of outcome, exactly, at most and at least, to 17 digits."""
        if not isinstance(outcomes, Iterable) or isinstance(outcomes, str | bytes):
            raise InputError("outcomes", "must be a range of whole numbers, such as range(5).")
        return self._rows([check_whole("outcomes", outcome) for outcome in outcomes])

    def _rows(self, outcomes: list[int]) -> list[tuple[int, Decimal, Decimal, Decimal]]:
        total = self._total
        return [
            (
                k,
                approximate(self._ways(k), total),
                approximate(self._up_to(k), total),
                approximate(total - self._up_to(k - 1), total),
            )
            for k in outcomes
        ]
