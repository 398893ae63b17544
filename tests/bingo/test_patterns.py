from collections import Counter
from fractions import Fraction
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pycalc
from pycalc.bingo.maths.games import BINGO_GAMES, Game
from pycalc.bingo.maths.one_card import calls_until_win
from pycalc.bingo.maths.patterns import named_patterns, read_pattern
from tests.bingo import tiny


def inclusion_exclusion(game, sets, calls):
    signs = Counter()
    for cells in sets:
        for union, sign in list(signs.items()):
            signs[union | cells] -= sign
        signs[cells] += 1
    sizes = [(union.bit_count(), sign) for union, sign in signs.items()]
    ways = sum(sign * comb(game.balls - n, calls - n) for n, sign in sizes if n <= calls)
    return Fraction(ways, comb(game.balls, calls))


@pytest.mark.parametrize("free", [False, True])
def test_every_named_pattern_matches_every_draw_of_a_small_game(free):
    game = Game("small", 3, 3, 11, free=free)
    for name in named_patterns(game):
        pattern = read_pattern(name, game)
        for calls in range(12):
            expected = Fraction(*tiny.winning_draws(game, pattern.sets, calls))
            assert calls_until_win(pattern).at_most(calls) == expected


grids = st.lists(st.sampled_from("X..."), min_size=25, max_size=25).map(
    lambda cells: "X" + "/".join("".join(cells[n : n + 5]) for n in range(0, 25, 5))[1:]
)


@settings(max_examples=40)
@given(
    st.lists(
        st.tuples(grids, st.sampled_from(["", ":turns"])).map("".join), min_size=1, max_size=3
    ),
    st.integers(0, 75),
)
def test_any_drawing_matches_inclusion_exclusion(drawings, calls):
    pattern = read_pattern("|".join(drawings), BINGO_GAMES["75"])
    assert calls_until_win(pattern).at_most(calls) == inclusion_exclusion(
        pattern.game, pattern.sets, calls
    )


@pytest.mark.parametrize(
    ("game", "pattern", "ways"),
    [
        ("75", "line", 12),
        ("80", "line", 10),
        ("30", "line", 8),
        ("50", "line", 2),
        ("90", "two-lines", 3),
        ("75", "two-lines", 66),
        ("75", "three-lines", 220),
        ("75", "hardway", 8),
        ("80", "hardway", 10),
        ("75", "Six Pack", 24),
        ("75", "eight-pack", 16),
        ("75", "nine-pack", 9),
        ("75", "postage-stamp", 4),
        ("75", "crazy-kite", 4),
        ("75", "coverall", 1),
        ("50", "XX.../.....:turns", 2),
        ("50", "XX.../.....:turns:slides", 13),
        ("75", "xx…/…../…../…../…..:slides", 20),
    ],
)
def test_the_ways_to_win(game, pattern, ways):
    assert len(set(read_pattern(pattern, BINGO_GAMES[game]).alternatives[0].sets)) == ways


@pytest.mark.parametrize(
    ("game", "pattern", "message"),
    [
        (75, "XXX/XXX", "5 rows of 5 cells"),
        (75, "...../...../...../...../.....", "empty grid"),
        (75, "...../...../..X../...../.....", "free centre alone"),
        (75, "X..../...../...../...../.....:slides", "free centre alone"),
        (75, "XXOXX/...../...../...../.....", "Use X"),
        (75, "blakout", "Did you mean blackout"),
        (90, "four-corners", "not played on a 90-ball card"),
        (80, "heart", "not played on"),
        (75, " | ", "is empty"),
    ],
)
def test_a_bad_pattern_says_what_is_wrong(game, pattern, message):
    with pytest.raises(pycalc.InputError, match=message) as caught:
        pycalc.bingo_pattern(game=game, pattern=pattern)
    assert caught.value.field == "pattern"
