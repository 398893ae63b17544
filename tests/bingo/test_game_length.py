"""A room and a word game can be read with the same names as a Distribution."""

from collections import Counter
from math import fsum, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pycalc
from pycalc.bingo.maths.games import Game
from pycalc.bingo.maths.patterns import read_pattern
from pycalc.bingo.maths.room import play_room
from pycalc.bingo.maths.words import play_words
from pycalc.jobs import run_to_end
from tests.bingo import tiny

BOUNDS = ("exactly", "at_most", "at_least", "less_than", "more_than")


def assert_reads_like(game, exact):
    chances = dict(exact.items())
    assert list(game.outcomes) == list(chances)
    assert dict(game.items()) == pytest.approx(chances, abs=1e-9)
    calls = range(-1, len(game.by_call) + 2)
    for name in BOUNDS:
        for call in calls:
            found, wanted = getattr(game, name)(call), getattr(exact, name)(call)
            assert found == pytest.approx(wanted, abs=1e-9)
            assert (found in (0, 1)) == (wanted in (0, 1))
    for row, wanted in zip(game.table(calls), exact.table(calls), strict=True):
        assert row == pytest.approx([*map(float, wanted)], abs=1e-9)
    for name in ("mean", "variance", "standard_deviation", "median"):
        assert getattr(game, name) == pytest.approx(getattr(exact, name))
    assert chances[game.mode] == chances[exact.mode]
    for share in (0, 1e-15, 0.1, 0.25, 0.9, 1):
        assert game.quantile(share) == exact.quantile(share)


def first_wins(game, pattern, cards):
    lengths = Counter()
    for calls, ways in tiny.every_room(game, pattern.sets, cards).items():
        lengths[min(calls)] += ways
    return pycalc.Distribution(0, [lengths[call] for call in range(game.balls + 1)])


@pytest.mark.parametrize("cards", [1, 2, 3])
def test_tiny_games_match_playing_every_game(cards):
    balls, words = Game("balls", 2, 2, 6, (3, 3)), Game("words", 2, 2, 5)
    pattern = read_pattern("XX/..|X./X.", balls)
    room = run_to_end(play_room(pattern, cards=cards, mine=1))
    assert_reads_like(room, first_wins(balls, pattern, cards))
    pattern = read_pattern("XX/..:turns", words)
    game = play_words(pattern, players=cards, prizes=1)
    assert_reads_like(game, first_wins(words, pattern, cards))


def test_one_cards_blackout_has_the_known_mean_and_variance():
    # The last of k numbers among n calls has mean k(n + 1) / (k + 1), and variance
    # k(n + 1)(n - k) / ((k + 1)^2 (k + 2)).
    room = pycalc.bingo_room(game=30, pattern="blackout", cards=1)
    assert (room.mean, room.variance) == pytest.approx((27.9, 9 * 31 * 21 / 1100))
    assert (room.mode, room.exactly(30)) == (30, pytest.approx(9 / 30))
    assert_reads_like(room, pycalc.bingo_pattern(game=30, pattern="blackout"))


@given(st.integers(9, 40), st.integers(1, 500), st.floats(0, 1))
def test_a_word_games_readings_agree_with_each_other(words, players, share):
    game = pycalc.word_bingo(words=words, size=3, players=players)
    assert all(chance > 0 for _, chance in game.items())
    assert fsum(chance for _, chance in game.items()) == pytest.approx(1)
    assert fsum(call * chance for call, chance in game.items()) == pytest.approx(game.mean)
    call = game.quantile(share)
    assert game.less_than(call) <= share <= game.at_most(call) + 1e-11
    assert game.median == game.percentile(50)
    assert set(game.sample(20, seed=words)) <= set(game.outcomes)


def test_a_sample_follows_the_chances_and_its_seed():
    room = pycalc.bingo_room(game=30, cards=3)
    lengths = room.sample(20_000, seed=1)
    assert lengths == room.sample(20_000, seed=1) != room.sample(20_000, seed=2)
    for call, chance in room.items():
        assert abs(lengths.count(call) - 20_000 * chance) <= 4 * sqrt(20_000 * chance) + 1


def test_a_simulated_room_gives_estimates_that_cover_the_exact_chances():
    room = pycalc.bingo_room(game=90, cards=1)
    exact = pycalc.bingo_pattern(game=90)
    for name in BOUNDS:
        low, high = getattr(room, name)(60).interval
        assert low - 1e-12 < getattr(exact, name)(60) < high + 1e-12 < low + 0.1
    assert room.variance == pytest.approx(exact.variance, rel=0.05)


def test_an_upper_bound_above_the_next_estimate_gives_no_negative_chance():
    bound = pycalc.Estimate(0.3, (0.0, 0.3), bound=True)
    room = pycalc.Room((0.0, bound, pycalc.Estimate(0.25, (0.2, 0.3)), 1.0), 2.5, 1, (), 0)
    assert dict(room.items()) == pytest.approx({1: 0.25, 2: 0, 3: 0.75})
    assert room.exactly(2) > 0


def test_a_night_and_its_stages_have_the_same_names():
    night = pycalc.bingo_night(game=30, players=5, programme="line; line")
    stage = night.games[0][0]
    assert night.variance == pytest.approx(2 * stage.variance)
    assert night.outcomes.start == 2 * stage.outcomes.start
