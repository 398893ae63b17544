import pickle
from itertools import combinations
from math import comb, prod

import numpy as np
import pytest

import pycalc
from pycalc.bingo.maths.games import BINGO_GAMES, Game
from pycalc.bingo.maths.patterns import read_pattern
from pycalc.bingo.maths.room import independent_cards, play_room, win_by_call
from pycalc.jobs import Progress, Resumable, run_to_end
from tests.bingo import tiny
from tests.bingo.simulate import play_75_ball_lines


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (Game("even", 2, 2, 6, (3, 3)), "XX/..|../XX|X./X."),
        (Game("uneven", 2, 2, 7, (3, 4)), "X./.X|.X/.X"),
        (Game("idle column", 2, 3, 7, (3, 2, 2)), "X../X..|X.X/..."),
        (Game("five columns", 1, 5, 7, (2, 1, 2, 1, 1)), "XX...|..XXX"),
        (Game("no ranges", 2, 2, 5), "XX/..:turns"),
    ],
    ids=lambda part: part.title if isinstance(part, Game) else "",
)
@pytest.mark.parametrize(("cards", "mine"), [(1, 1), (2, 1), (3, 2), (5, 3)])
def test_a_tiny_room_matches_playing_every_game(game, text, cards, mine):
    pattern = read_pattern(text, game)
    games = tiny.every_room(game, pattern.sets, cards)
    room = run_to_end(play_room(pattern, cards=cards, mine=mine))

    def expect(score):
        return pytest.approx(tiny.share(games, score), rel=1e-11, abs=1e-14)

    for call, chance in enumerate(room.by_call):
        assert chance == expect(lambda calls, call=call: min(calls) <= call)
        assert run_to_end(win_by_call(pattern, cards, call)) == pytest.approx(chance)
    for size, chance in enumerate(room.winners, 1):
        assert chance == expect(lambda calls, size=size: min(calls.count(min(calls)), 4) == size)
    assert room.mean_calls == expect(min)
    assert room.mean_winners == expect(lambda calls: calls.count(min(calls)))
    assert room.my_chance == expect(lambda calls: min(calls[:mine]) == min(calls))


@pytest.mark.slow
def test_a_real_room_matches_a_seeded_simulation_and_not_the_usual_formula():
    calls = play_75_ball_lines(np.random.default_rng(75), games=120_000, cards=50)
    first = calls.min(axis=1)
    room = pycalc.bingo_room(cards=50, mine=6)
    # Each tolerance is about four standard errors.
    assert room.by_call[20] == pytest.approx((first <= 20).mean(), abs=0.0055)
    assert room.mean_calls == pytest.approx(first.mean(), abs=0.055)
    assert room.mean_winners == pytest.approx(
        (calls == first[:, None]).sum(axis=1).mean(), abs=0.01
    )
    assert room.my_chance == pytest.approx((calls[:, :6].min(axis=1) == first).mean(), abs=0.004)
    usual = independent_cards(read_pattern("line", BINGO_GAMES["75"]), 50)[20]
    assert usual == pytest.approx(0.685574, abs=1e-6)  # Durango Bill's figure
    assert usual - (first <= 20).mean() > 0.012


def test_a_rare_jackpot_keeps_its_digits_and_a_likely_win_is_not_certain():
    room = pycalc.bingo_room(pattern="blackout", cards=1_000)
    one_card = float(pycalc.bingo_pattern(pattern="blackout").at_most(24))
    assert room.by_call[23] == 0
    assert room.by_call[24] == pytest.approx(1_000 * one_card, rel=1e-9, abs=0)
    assert room.by_call[74] < room.by_call[75] == 1


def plain_90_ball(rng, games, cards, rows_needed):
    """Deal layouts by rejection and numbers by sorting, and call the balls one game at a time."""
    sizes = (9, 10, 10, 10, 10, 10, 10, 10, 11)
    rows = list(combinations(range(9), 5))
    layouts = [[rows[n] for n in rng.integers(len(rows), size=3)] for _ in range(20_000)]
    used = [[[r for r in range(3) if c in layout[r]] for c in range(9)] for layout in layouts]
    weights = np.array(
        [prod(comb(s, len(u)) * bool(u) for s, u in zip(sizes, one, strict=True)) for one in used],
        float,
    )
    pool = []
    for choice in rng.choice(len(used), 4_000, p=weights / weights.sum()):
        ticket = [[], [], []]
        for column, places in enumerate(used[choice]):
            balls = sorted(rng.choice(sizes[column], len(places), replace=False))
            for row, ball in zip(places, balls, strict=True):
                ticket[row].append(sum(sizes[:column]) + ball)
        pool.append(ticket)
    pool = np.array(pool)
    halls = (
        (rng.permutation(90) + 1)[pool[rng.choice(len(pool), cards, replace=False)]]
        for _ in range(games)
    )
    return np.array([np.sort(hall.max(axis=2))[:, rows_needed - 1] for hall in halls])


@pytest.mark.parametrize(("pattern", "rows"), [("line", 1), ("two-lines", 2), ("full-house", 3)])
def test_the_90_ball_simulation_matches_a_plain_one(pattern, rows):
    calls = plain_90_ball(np.random.default_rng(90), 8_000, 60, rows)
    first = calls.min(axis=1)
    room = pycalc.bingo_room(game=90, pattern=pattern, cards=60, mine=6)
    assert room.mean_calls == pytest.approx(first.mean(), abs=0.35)
    assert room.mean_winners == pytest.approx(
        (calls == first[:, None]).sum(axis=1).mean(), abs=0.03
    )
    assert room.my_chance == pytest.approx((calls[:, :6].min(axis=1) == first).mean(), abs=0.012)
    for call in range(91):
        assert room.by_call[call] == pytest.approx((first <= call).mean(), abs=0.03)


def test_one_simulated_ticket_has_the_exact_mean_in_its_interval():
    low, high = pycalc.bingo_room(game=90, cards=1).mean_calls.interval
    assert low < pycalc.bingo_pattern(game=90).mean < high < low + 1


def test_a_jackpot_too_rare_to_simulate_is_a_bound():
    room = pycalc.bingo_room(game=90, pattern="full-house", cards=500)
    assert room.by_call[14] == 0
    assert room.by_call[30].bound
    assert room.by_call[30] == pytest.approx(500 / 295_232_118)
    assert not room.by_call[60].bound
    assert pickle.loads(pickle.dumps(room)).by_call[60].interval == room.by_call[60].interval


def test_a_dropped_job_is_taken_up_where_it_was_left():
    steps = []

    def slow(key):
        for step in range(4):
            steps.append(step)
            yield Progress("", step)
        return key

    job = Resumable(slow)
    dropped = job("a")
    next(dropped)
    dropped.close()
    assert (run_to_end(job("a")), run_to_end(job("a")), steps) == ("a", "a", [0, 1, 2, 3])
