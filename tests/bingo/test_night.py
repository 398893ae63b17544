from fractions import Fraction
from itertools import permutations, product
from math import comb
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycalc import InputError, bingo_night, bingo_pattern, bingo_print, bingo_room
from pycalc.bingo.maths.games import Game
from pycalc.bingo.maths.patterns import read_pattern
from pycalc.bingo.maths.so_far import someone_has_won
from tests.support import report

SHORT = "players=40&cards-each=3&programme=line; four-corners; line > blackout"


def is_near(estimate, truth):
    low, high = estimate.interval
    return abs(estimate - truth) <= high - low


@pytest.mark.parametrize("game", [30, "loteria"])
def test_each_stage_matches_the_exact_room(game):
    night = bingo_night(game=game, players=10, cards_each=2, programme="x; line > blackout")
    rooms = []
    for stage in (stage for stages in night.games for stage in stages):
        rooms.append(bingo_room(game=game, pattern=stage.pattern, cards=20))
        assert is_near(stage.mean_calls, rooms[-1].mean_calls)
        assert is_near(stage.tie, 1 - rooms[-1].winners[0])
    assert is_near(night.mean_calls, rooms[0].mean_calls + rooms[2].mean_calls)
    assert sum(1 - over for over in night.by_call) == pytest.approx(night.mean_calls)


def test_a_known_night():
    values = report("bingo-night", f"{SHORT}&price=2&prizes=£250").values
    assert values["mean_calls"].number == pytest.approx(103.0, abs=0.5)
    assert values["mean_minutes"].number == pytest.approx(40.17, abs=0.2)
    assert (values["takings"].text, values["loss"].text) == ("£240", "£10")


def test_the_games_that_fit_end_in_time_and_one_more_would_not():
    fit = report("bingo-night", "programme=line&available=90&break-minutes=10").values
    games = fit["games_that_fit"].number

    def long_night(count):
        night = bingo_night(players=40, cards_each=3, programme="; ".join(["line"] * count))
        return night.percentile(95) * 10 / 60 + 2 * count + 10

    assert long_night(games) <= 90 < long_night(games + 1)


@pytest.mark.parametrize(("pattern", "parts", "size"), [("line", 18, 5), ("full-house", 6, 15)])
def test_one_strip_matches_inclusion_and_exclusion(pattern, parts, size):
    def by_call(call):
        return sum(
            (-1) ** (k + 1) * comb(parts, k) * Fraction(comb(call, k * size), comb(90, k * size))
            for k in range(1, parts + 1)
        )

    room = bingo_room(game=90, pattern=pattern, cards=6, mine=2, strips=True)
    assert (room.mean_winners, room.winners) == (1, (1, 0, 0, 0))
    assert room.my_chance == pytest.approx(1 / 3)
    for call, chance in enumerate(room.by_call):
        assert (chance == 1) == (by_call(call) == 1)
        assert chance == pytest.approx(float(by_call(call)), abs=0.02)


def test_a_room_of_strips_matches_playing_printed_strips():
    rng, wins, calls = Random(1), [], []
    for deal in range(40):
        tickets = bingo_print(game=90, set=f"S{deal}", count=30)
        for _ in range(50):
            turn = dict(zip(rng.sample(range(1, 91), 90), range(1, 91), strict=True))
            ends = [min(max(turn[n] for n in row if n) for row in t.rows) for t in tickets]
            calls.append(min(ends))
            wins.append(min(ends[:8]) == min(ends))
    room = bingo_room(game=90, pattern="line", cards=30, mine=8, strips=True)
    assert room.mean_calls == pytest.approx(mean(calls), abs=0.5)
    assert room.my_chance == pytest.approx(mean(wins), abs=0.035)


@pytest.mark.parametrize("strips", [False, True])
def test_no_simulated_chance_passes_its_exact_bound(strips):
    one = bingo_pattern(game=90, pattern="full-house")
    room = bingo_room(game=90, pattern="full-house", cards=198, strips=strips)
    assert all(p <= 198 * float(one.at_most(n)) * (1 + 1e-12) for n, p in enumerate(room.by_call))


def test_tickets_must_make_whole_strips():
    with pytest.raises(InputError, match="Try 48 or 54"):
        bingo_room(game=90, cards=50, strips=True)


@settings(max_examples=40)
@given(st.sets(st.integers(1, 8)), st.sampled_from(["line", "blackout", "X./.X"]))
def test_the_callers_odds_match_trying_every_card(called, text):
    pattern = read_pattern(text, Game("tiny", 2, 2, 8, (4, 4)))
    cards = [*product(permutations(range(1, 5), 2), permutations(range(5, 9), 2))]
    marks = (
        sum(1 << n for n, ball in enumerate((a, c, b, d)) if ball in called)
        for (a, b), (c, d) in cards
    )
    alone = mean(any(cells & marked == cells for cells in pattern.sets) for marked in marks)
    assert someone_has_won(pattern, 3, [*called]) == pytest.approx(1 - (1 - alone) ** 3)
