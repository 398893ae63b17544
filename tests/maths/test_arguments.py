"""The library takes what it hands out, and refuses what it would misread."""

from fractions import Fraction
from math import comb

import pytest

import pycalc


def test_a_list_brings_its_own_size():
    deck = pycalc.read_deck_list("17 Forest\n23 Bear")
    assert pycalc.deck_odds(cards=deck, want="Forest") == 1 - Fraction(comb(23, 7), comb(40, 7))


def test_the_100th_percentile_is_where_the_game_must_end():
    assert pycalc.bingo_room(game=30, pattern="blackout", cards=500).percentile(100) == 30


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("own_card", lambda: pycalc.deck_odds(cards="A=4", want="A", own_card="no")),
        ("cards", lambda: pycalc.deck_odds(cards={"Land": 24, "land": 4}, want="Land")),
        ("free", lambda: pycalc.bingo_pattern(free="no")),
        ("percent", lambda: pycalc.bingo_room(game=30, cards=2).percentile(101)),
        ("one_in", lambda: pycalc.bingo_room(game=30, cards=2).call_limit(0)),
        ("rate", lambda: pycalc.bingo_cards(game=30).print_years(0)),
    ],
)
def test_a_refusal_names_its_argument(field, call):
    with pytest.raises(pycalc.InputError, match=f"^{field} "):
        call()
