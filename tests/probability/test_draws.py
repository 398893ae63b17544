from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pycalc
from pycalc.bingo.maths.hits import hits_by_calls
from pycalc.probability.distribution import approximate
from pycalc.probability.draws import binomial, draws_until

SMALL = [(n, k, d) for n in range(1, 8) for k, d in product(range(n + 1), repeat=2)]


def deal(population, successes, draws):
    return [
        sum(card < successes for card in hand) for hand in combinations(range(population), draws)
    ]


def share(outcomes, test):
    return Fraction(sum(map(test, outcomes)), len(outcomes))


def test_every_bound_matches_dealing_every_hand():
    for population, successes, draws in SMALL:
        law = pycalc.hypergeometric(population=population, successes=successes, draws=draws)
        hands = deal(population, successes, draws)
        for k in range(-1, population + 2):
            assert law.exactly(k) == share(hands, k.__eq__)
            assert law.at_least(k) == share(hands, k.__le__)
            assert law.at_most(k) == share(hands, k.__ge__)
            assert law.more_than(k) == share(hands, k.__lt__)
            assert law.less_than(k) == share(hands, k.__gt__)
        mean = Fraction(sum(hands), len(hands))
        assert law.mean == mean
        assert law.variance == sum((hits - mean) ** 2 for hits in hands) / len(hands)
        assert law.median == sorted(hands)[(len(hands) - 1) // 2]


def test_the_wait_for_a_copy_matches_every_placing():
    for deck, copies, hits in SMALL:
        if 1 <= hits <= copies:
            waits = [places[hits - 1] + 1 for places in combinations(range(deck), copies)]
            wait = draws_until(hits, copies=copies, deck=deck)
            assert {n: wait.exactly(n) * len(waits) for n in wait.outcomes} == Counter(waits)
            assert wait.mean == Fraction(sum(waits), len(waits))


def test_the_named_questions_match_dealing_every_hand():
    for size, wanted, drawn in SMALL:
        hands = deal(size, wanted, drawn)
        assert pycalc.draw_by_turn(deck=size, copies=wanted, turn=drawn) == share(hands, bool)
        for k in range(size + 1):
            exactly, at_least = share(hands, k.__eq__), share(hands, k.__le__)
            assert pycalc.bingo_hits(balls=size, numbers=wanted, calls=drawn).exactly(k) == exactly
            to_go = pycalc.bingo_to_go(
                balls=size + 3, calls=3, waiting=wanted, within=drawn, needed=k
            )
            assert to_go == at_least
            row = hits_by_calls(balls=size, numbers=wanted, hits=k)[drawn]
            assert [*map(float, row)] == pytest.approx([drawn, exactly, at_least], rel=1e-15)


@given(st.data(), st.integers(1, 400))
def test_a_table_has_the_digits_of_the_fractions(data, population):
    successes, draws = (data.draw(st.integers(0, population)) for _ in range(2))
    law = pycalc.hypergeometric(population=population, successes=successes, draws=draws)
    for k, *cells in law.table(range(0, population + 1, 7)):
        for cell, exact in zip(
            cells, (law.exactly(k), law.at_most(k), law.at_least(k)), strict=True
        ):
            assert abs(Fraction(cell) - exact) <= exact / 10**16
            assert (cell == 1) == (exact == 1)


def test_an_approximation_never_reaches_zero_or_one():
    huge = 10**5000
    assert 0 < approximate(1, huge) < approximate(huge - 1, huge) < 1


def test_four_of_a_kind_matches_the_published_value():  # Norvig, Probability.ipynb
    assert 13 * pycalc.hypergeometric(population=52, successes=4, draws=5).exactly(4) == Fraction(
        1, 4165
    )


@pytest.mark.parametrize(
    "deck", [52.0, "52", None, True, 10**5000], ids=lambda deck: type(deck).__name__
)
def test_the_library_refuses_what_is_not_a_fitting_whole_number(deck):
    with pytest.raises(pycalc.InputError, match=r"^deck must be"):
        pycalc.draw_by_turn(deck=deck, turn=1)


def test_the_binomial_matches_drawing_with_every_card_put_back():
    for successes, draws in product(range(5), range(5)):
        hits = [sum(card < successes for card in hand) for hand in product(range(4), repeat=draws)]
        chances = binomial(population=4, successes=successes, draws=draws)
        assert [*map(float, chances)] == pytest.approx(
            [hits.count(k) / len(hits) for k in range(draws + 1)], rel=1e-15
        )


def test_two_sixes_in_five_rolls():
    assert float(binomial(population=6, successes=1, draws=5)[2]) == pytest.approx(1250 / 7776)
