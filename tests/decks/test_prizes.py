from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycalc import InputError, pokemon_prizes


@settings(max_examples=12)
@given(st.integers(1, 4), st.integers(1, 3), st.booleans())
def test_prizes_match_dealing_every_hand_and_every_set_of_prizes(pups, aces, ace_is_basic):
    cards = ("P" * pups + "A" * aces).ljust(14, ".")
    basics = "PA" if ace_is_basic else "P"
    hands = {
        hand: sum(cards[place] in basics for place in hand) for hand in combinations(range(14), 7)
    }
    legal = [hand for hand, held in hands.items() if held]
    prized = [
        prizes.count("A")
        for hand in legal
        for prizes in combinations([card for n, card in enumerate(cards) if n not in hand], 6)
    ]
    ours = pokemon_prizes(cards={"P": pups, "A": aces}, basics=", ".join(basics), deck=14)
    assert ours.mulligan == 1 - Fraction(len(legal), len(hands))
    assert ours.lone_basic == Fraction([*hands.values()].count(1), len(legal))
    for count in range(aces + 1):
        assert ours.prized("A").exactly(count) == Fraction(prized.count(count), len(prized))


def test_with_no_basics_given_a_single_copy_is_prized_one_time_in_ten():
    assert pokemon_prizes(cards="Ace=1").prized("Ace").at_least(1) == Fraction(1, 10)


def test_a_deck_too_small_for_a_hand_and_prizes_is_refused():
    with pytest.raises(InputError, match=r"^deck must hold 13"):
        pokemon_prizes(cards="Ace=1", deck=12)
