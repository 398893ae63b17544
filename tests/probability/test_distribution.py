"""Reading a distribution by its items, mode, quantiles and samples."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import count
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycalc import Distribution, InputError, hypergeometric
from tests.probability.test_draws import SMALL, deal

FIRSTS = st.integers(-5, 5)
WAYS = st.lists(st.integers(0, 4), min_size=1, max_size=6).filter(any)
DIE = Distribution(1, [1] * 6)


def every_case(first, ways):
    return [outcome for outcome, n in enumerate(ways, first) for _ in range(n)]


def assert_matches_counting(law, cases):
    cases, tally = sorted(cases), Counter(sorted(cases))
    assert list(law.items()) == [(k, Fraction(n, len(cases))) for k, n in tally.items()]
    assert law.mode == min(k for k in tally if tally[k] == max(tally.values()))
    for share in (Fraction(n, 24) for n in range(25)):
        enough = (k for k in cases if sum(case <= k for case in cases) >= share * len(cases))
        assert law.quantile(share) == next(enough)


def test_a_hypergeometric_matches_dealing_every_hand():
    for population, successes, draws in SMALL:
        law = hypergeometric(population=population, successes=successes, draws=draws)
        assert_matches_counting(law, deal(population, successes, draws))


@given(FIRSTS, WAYS)
def test_any_distribution_matches_listing_every_case(first, ways):
    assert_matches_counting(Distribution(first, ways), every_case(first, ways))


def test_the_aces_in_a_poker_hand_have_their_known_counts():
    aces = hypergeometric(population=52, successes=4, draws=5)
    hands = [1_712_304, 778_320, 103_776, 4_512, 48]
    assert aces.items() == {k: Fraction(n, 2_598_960) for k, n in enumerate(hands)}.items()
    assert (aces.mode, aces.quantile(0.95), aces.quantile(0.99)) == (0, 1, 2)


@given(st.data())
def test_the_closed_form_mode_is_the_first_peak(data):
    population = data.draw(st.integers(1, 10**12))
    successes = data.draw(st.integers(0, population))
    draws = data.draw(st.integers(0, min(population, 60)))
    law = hypergeometric(population=population, successes=successes, draws=draws)
    assert law.exactly(law.mode - 1) < law.exactly(law.mode) >= law.exactly(law.mode + 1)


def test_a_float_share_means_the_fraction_that_was_written():
    tenths = Distribution(1, [1] * 10)
    assert [tenths.quantile(n / 10) for n in range(1, 11)] == [*range(1, 11)]
    assert [DIE.quantile(n / 6) for n in range(1, 7)] == [*range(1, 7)]
    assert tenths.quantile(Decimal("0.1")) == 1
    assert tenths.quantile(Fraction(0.1)) == tenths.quantile(0.1000000001) == 2
    assert Distribution(0, [1, 10**9 - 1]).quantile(1e-9) == 0


@given(FIRSTS, WAYS)
def test_a_sample_gives_each_way_one_chance(first, ways):
    hearts = hypergeometric(population=9, successes=4, draws=3)
    for law, cases in (
        (Distribution(first, ways), every_case(first, ways)),
        (hearts, sorted(deal(9, 4, 3))),
    ):
        with pytest.MonkeyPatch.context() as patch:
            turns = count()  # In place of chance, each way comes up in turn, from the last.
            patch.setattr(Random, "randrange", lambda _, n, turns=turns: n - 1 - next(turns) % n)
            assert law.sample(len(cases)) == cases[::-1]


def test_a_sample_repeats_only_for_the_same_seed():
    rolls = DIE.sample(2_500, seed=3)
    assert len(rolls) == 2_500
    assert rolls == DIE.sample(2_500, seed=3) != DIE.sample(2_500, seed=4)
    assert DIE.sample(50) != DIE.sample(50)
    assert (len(DIE.sample()), DIE.sample(0)) == (1, [])
    assert all(340 < n < 490 for n in Counter(rolls).values())  # within 4 standard deviations


def test_counts_too_long_for_a_float_can_be_sampled():
    assert set(Distribution(0, [10**400, 0, 10**400]).sample(40, seed=0)) == {0, 2}


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("share must be between 0 and 1. Give 0.5", lambda: DIE.quantile(50)),
        ("share must be between 0 and 1", lambda: DIE.quantile(-0.1)),
        ("count must be between 0 and .* Give the number", lambda: DIE.sample(-1)),
        ("seed must be a whole number", lambda: DIE.sample(seed=0.5)),
    ],
)
def test_a_bad_argument_is_named(message, call):
    with pytest.raises(InputError, match=f"^{message}"):
        call()
