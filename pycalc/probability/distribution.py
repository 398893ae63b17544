"""Whole-number outcomes, each with a count of the ways it can happen."""

from bisect import bisect_left
from collections.abc import ItemsView, Iterable
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from itertools import accumulate
from math import ceil, sqrt
from random import Random

from pycalc.errors import InputError, check_number, check_range, check_whole
from pycalc.probability.summary import summary

MAX_SAMPLE = 10_000_000
# One random rank of a huge hypergeometric takes 50 kB, so a sample is drawn a batch at a time.
_SAMPLE_BATCH = 1_000

# Long tables use decimals: reducing thousands of huge fractions is slow, and floats underflow.
WORKING = Context(prec=34, Emin=MIN_EMIN, Emax=MAX_EMAX)
SHOWN = Context(prec=17, Emin=MIN_EMIN, Emax=MAX_EMAX)
_ALMOST_ONE = SHOWN.next_minus(Decimal(1))


def short_of_one(chance: Decimal) -> Decimal:
    """Round a chance that is known to be below 1 to 17 digits, but never up to 1."""
    return min(SHOWN.plus(chance), _ALMOST_ONE)


def divide(top: int, bottom: int) -> Decimal:
    """`top / bottom` to 34 digits, in time proportional to their length."""
    if max(top.bit_length(), bottom.bit_length()) < 400:
        return WORKING.divide(top, bottom)
    # Making a Decimal of a huge integer is slow, so find the quotient's first 120 bits as an
    # integer, and then scale that by a power of 2.
    shift = bottom.bit_length() - top.bit_length() + 120
    leading = (top << shift) // bottom if shift > 0 else top // (bottom << -shift)
    return WORKING.multiply(leading, WORKING.power(2, -shift))


def approximate(ways: int, total: int) -> Decimal:
    """A chance to 17 digits, which is 0 or 1 only when the true chance is."""
    return Decimal(1) if ways == total else short_of_one(divide(ways, total))


def check_share(share: object) -> Fraction:
    """A number from 0 to 1, as the exact fraction that its writer meant.

    The float 0.1 is a little more than one tenth, and the float 5 / 6 is a little more than five
    sixths. Taken at face value, each would miss an outcome that is reached exactly that often.
    """
    exact = check_number("share", share)
    if not 0 <= exact <= 1:
        raise InputError("share", "must be between 0 and 1. Give 0.5 for the median.")
    if not isinstance(share, float):
        return exact
    simple = exact.limit_denominator(1_000_000)
    return simple if float(simple) == share else Fraction(repr(float(share)))


def check_outcomes(outcomes: Iterable[int]) -> list[int]:
    """The outcomes that a table is asked for, as a list."""
    if not isinstance(outcomes, Iterable) or isinstance(outcomes, str | bytes):
        raise InputError("outcomes", "must be a range of whole numbers, such as range(5).")
    return [check_whole("outcomes", outcome) for outcome in outcomes]


def check_sample(count: int, seed: int | None) -> tuple[int, Random]:
    """The checked size of a sample, and the random number generator to draw it with."""
    count = check_range("count", count, 0, MAX_SAMPLE, "Give the number of outcomes to draw.")
    return count, Random(None if seed is None else check_whole("seed", seed))


class Distribution:
    """The exact chances of whole-number outcomes, such as hits or calls until a win.

    `ways` counts the ways to get `first`, `first + 1` and so on. Two distributions are equal if
    they give the same chances, however those were counted.

    >>> two_dice = Distribution(2, [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1])
    >>> two_dice
    <Distribution: outcomes=range(2, 13), mean=7, standard_deviation=2.41523>
    >>> two_dice.exactly(7), two_dice.more_than(10), two_dice.mean
    (Fraction(1, 6), Fraction(1, 12), Fraction(7, 1))
    >>> two_dice.mode, two_dice.quantile(0.9), dict(two_dice.items())[12]
    (7, 10, Fraction(1, 36))
    >>> two_dice.sample(5, seed=1) == two_dice.sample(5, seed=1)
    True
    """

    def __init__(self, first: int, ways: Iterable[int]) -> None:
        first = check_whole("first", first)
        counts = [check_whole("ways", n) for n in ways] if isinstance(ways, Iterable) else []
        if not any(counts) or min(counts) < 0:
            raise InputError("ways", "must list counts of 0 or more, with at least one above 0.")
        self._running = tuple(accumulate(counts))
        self._outcomes = range(first, first + len(self._running))
        self._total = self._running[-1]

    def __repr__(self) -> str:
        return summary(
            "Distribution",
            outcomes=self._outcomes,
            mean=self.mean,
            standard_deviation=self.standard_deviation,
        )

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Distribution):
            return NotImplemented
        return self._possible == other._possible and self._same_chances(other)

    def __hash__(self) -> int:
        # Equal chances give equal figures here, and a huge hypergeometric has formulas for them.
        return hash((self._possible, self.mean, self.variance))

    @property
    def _possible(self) -> range:
        """The outcomes from the first that can happen to the last that can."""
        first, last = self._outcomes_at([1, self._total])
        return range(first, last + 1)

    def _same_chances(self, other: "Distribution") -> bool:
        """Whether a distribution with the same `_possible` range gives the same chances."""
        return all(
            self._ways(k) * other._total == other._ways(k) * self._total for k in self._possible
        )

    @property
    def outcomes(self) -> range:
        """A range that holds every possible outcome."""
        return self._outcomes

    def _ways_up_to(self, outcome: int) -> int:
        place = min(outcome - self._outcomes.start, len(self._running) - 1)
        return self._running[place] if place >= 0 else 0

    def _ways(self, outcome: int) -> int:
        return self._ways_up_to(outcome) - self._ways_up_to(outcome - 1)

    def exactly(self, outcome: int) -> Fraction:
        """The chance of this outcome."""
        return Fraction(self._ways(check_whole("outcome", outcome)), self._total)

    def at_most(self, outcome: int) -> Fraction:
        """The chance of this outcome or a smaller one."""
        return Fraction(self._ways_up_to(check_whole("outcome", outcome)), self._total)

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
        return self.quantile(Fraction(1, 2))

    @property
    def mode(self) -> int:
        """The likeliest outcome. Of several that are equally likely, it is the smallest."""
        return max(self._outcomes, key=self._ways)

    def _outcomes_at(self, ranks: list[int]) -> list[int]:
        """Line up all the ways in order of outcome, and give the outcome at each rank from 1."""
        return [self._outcomes[bisect_left(self._running, rank)] for rank in ranks]

    def quantile(self, share: float | Fraction | Decimal) -> int:
        """The first possible outcome whose `at_most` is at least `share`, a number from 0 to 1."""
        rank = max(ceil(check_share(share) * self._total), 1)
        return self._outcomes_at([rank])[0]

    def items(self) -> ItemsView[int, Fraction]:
        """Each outcome that can happen with its chance, in order, like the items of a dict."""
        ways = {outcome: self._ways(outcome) for outcome in self._outcomes}
        return {outcome: Fraction(n, self._total) for outcome, n in ways.items() if n}.items()

    def sample(self, count: int = 1, *, seed: int | None = None) -> list[int]:
        """A list of `count` random outcomes. The same `seed` gives the same list."""
        count, rng = check_sample(count, seed)
        drawn: list[int] = []
        while batch := min(count - len(drawn), _SAMPLE_BATCH):
            # Every way is equally likely to be picked, so no chance is rounded to a float.
            drawn += self._outcomes_at([rng.randrange(self._total) + 1 for _ in range(batch)])
        return drawn

    def table(self, outcomes: Iterable[int]) -> list[tuple[int, Decimal, Decimal, Decimal]]:
        """Rows of outcome, exactly, at most and at least, to 17 digits."""
        return self._rows(check_outcomes(outcomes))

    def _rows(self, outcomes: list[int]) -> list[tuple[int, Decimal, Decimal, Decimal]]:
        total = self._total
        return [
            (
                k,
                approximate(self._ways(k), total),
                approximate(self._ways_up_to(k), total),
                approximate(total - self._ways_up_to(k - 1), total),
            )
            for k in outcomes
        ]
