"""Questions about how many of a card's numbers come out, wherever they are on it."""

from decimal import Decimal
from fractions import Fraction
from math import comb

from pycalc.errors import check_range
from pycalc.probability.distribution import Distribution, approximate
from pycalc.probability.draws import draws_until, hypergeometric

MAX_BALLS = 2_000


def bingo_hits(*, balls: int, calls: int, numbers: int) -> Distribution:
    """How many of a card's `numbers` are among the first `calls` balls.

    >>> bingo_hits(balls=90, calls=40, numbers=15).exactly(15)  # a full house
    Fraction(29822, 33951693567)
    """
    balls = check_range("balls", balls, 1, MAX_BALLS)
    calls = check_range("calls", calls, 0, balls, "Change it or the balls in play.")
    numbers = check_range("numbers", numbers, 0, balls, "Change it or the balls in play.")
    return hypergeometric(population=balls, successes=numbers, draws=calls)


def hits_by_calls(*, balls: int, numbers: int, hits: int) -> list[tuple[int, Decimal, Decimal]]:
    """For each number of calls, the chances of exactly and of at least `hits`."""
    if hits > numbers:
        return [(calls, Decimal(0), Decimal(0)) for calls in range(balls + 1)]
    cards = comb(balls, numbers)
    wait = draws_until(hits, copies=numbers, deck=balls)
    return [
        (n, approximate(comb(n, hits) * comb(balls - n, numbers - hits), cards), at_least)
        for n, _, at_least, _ in wait.table(range(balls + 1))
    ]


def bingo_to_go(
    *, balls: int, calls: int, waiting: int, within: int, needed: int | None = None
) -> Fraction:
    """The chance that `needed` of the numbers you are `waiting` on come `within` more calls.

    `calls` balls are already out. By default all of the numbers are needed.

    >>> bingo_to_go(balls=75, calls=40, waiting=3, within=10)
    Fraction(24, 1309)
    """
    balls = check_range("balls", balls, 1, MAX_BALLS)
    calls = check_range("calls", calls, 0, balls, "Change it or the balls in play.")
    left = balls - calls
    waiting = check_range("waiting", waiting, 0, left, "No more balls than that are left.")
    within = check_range("within", within, 0, left, "No more balls than that are left.")
    needed = waiting if needed is None else needed
    needed = check_range("needed", needed, 0, MAX_BALLS)
    if not left:
        return Fraction(needed == 0)
    return hypergeometric(population=left, successes=waiting, draws=within).at_least(needed)
