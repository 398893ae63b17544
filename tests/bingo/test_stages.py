"""A night whose stages come in any order, with call limits and prizes."""

from itertools import permutations
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycalc import bingo_night, bingo_pattern, bingo_room
from pycalc.bingo.maths.games import Game
from pycalc.bingo.maths.jackpots import count_one_shape
from pycalc.bingo.maths.patterns import read_pattern
from pycalc.bingo.maths.stages import DealtBatch, PlayedStage
from pycalc.jobs import Progress, run_to_end
from tests.bingo.tiny import every_card, every_room, share, ways_to_win
from tests.support import report

TINY = Game("tiny", 2, 2, 5, (2, 3))
PATTERNS = ["line", "blackout", "X./..", "X./.X", "XX/..|../XX", ".X/.X"]


def call_by_call(cards, patterns, order):
    """Each stage's call and winners, as a caller would find them."""
    called, results = [], []
    for pattern in patterns:
        ways = [ways_to_win(card, pattern.sets) for card in cards]
        while not (winners := sum(any(way <= {*called} for way in card) for card in ways)):
            called.append(order[len(called)])
        results.append((len(called), winners))
    return results


@settings(max_examples=30)
@given(
    st.lists(st.sampled_from(every_card(TINY)), min_size=1, max_size=4),
    st.lists(st.sampled_from(PATTERNS), min_size=1, max_size=4),
)
def test_stages_match_calling_ball_by_ball_in_every_order(cards, texts):
    patterns = tuple(read_pattern(text, TINY) for text in texts)
    orders, progress = [*permutations(range(TINY.balls))], Progress("", 0)
    deal = [
        [sum((card[cell] == ball) << n for n, card in enumerate(cards)) for cell in range(4)]
        for ball in range(TINY.balls)
    ]
    batch, stages = DealtBatch(deal, len(cards), orders), [PlayedStage() for _ in patterns]
    for pattern in patterns:
        run_to_end(batch.find_first_wins(pattern, 2, progress))
    run_to_end(batch.play(patterns, stages, progress))
    for number, order in enumerate(orders):
        found = [(stage.calls[number], stage.winners[number]) for stage in stages]
        assert found == call_by_call(cards, patterns, order)


def test_a_whole_night_matches_playing_it_ball_by_ball():
    rng, game = Random(1), Game("Lotería", 4, 4, 54)
    patterns = [read_pattern(name, game) for name in ("four-corners", "line")]
    games = []
    for _ in range(600):
        cards = [dict(enumerate(rng.sample(range(54), 16))) for _ in range(6)]
        games.append(call_by_call(cards, patterns, rng.sample(range(54), 54)))
    night = bingo_night(game="loteria", players=6, programme="four-corners > line")
    line = night.games[0][1]
    assert night.mean_calls == pytest.approx(mean(last[0] for _, last in games), abs=0.8)
    assert line.tie == pytest.approx(mean(last[1] > 1 for _, last in games), abs=0.06)
    assert line.at_once == pytest.approx(mean(a[0] == b[0] for a, b in games), abs=0.06)
    spares = sorted(first[1] + last[1] - 2 for first, last in games)
    assert night.spare_prizes == pytest.approx(spares[570], abs=1)


def test_the_order_of_stages_changes_the_ties_but_not_the_length():
    one, other = (
        bingo_night(players=60, programme=text) for text in ("line > corners", "corners > line")
    )
    assert one.by_call == other.by_call
    assert one.mean_calls == pytest.approx(28.44, abs=0.6)  # from 20,000 games played separately
    assert other.games[0][1].tie > 0.75 > 0.3 > one.games[0][0].tie


def test_a_programme_in_the_usual_order_keeps_its_figures():
    night = bingo_night(players=40, cards_each=3, programme="line; four-corners; line > blackout")
    assert (round(night.mean_calls, 3), night.spare_prizes, night.jackpot) == (103.154, 3, None)


@pytest.mark.parametrize("shape", ["blackout", "X./..", "X./.X", ".X/.X"])
def test_a_jackpot_matches_every_room(shape):
    pattern = read_pattern(shape, TINY)
    rooms = every_room(TINY, pattern.sets, 3)
    for limit in range(1, TINY.balls + 1):
        truth = share(rooms, lambda room, limit=limit: min(room) <= limit)
        assert count_one_shape(pattern, 3, limit) == pytest.approx(truth)


@pytest.mark.parametrize("game", [30, "loteria"])
def test_each_limit_matches_the_exact_room_wherever_its_stage_stands(game):
    night = bingo_night(game=game, players=9, programme="blackout in 25 > line in 9 > x in 12")
    assert night.jackpot == night.games[0][0].jackpot
    for stage in night.games[0]:
        truth = bingo_room(game=game, pattern=stage.pattern, cards=9).at_most(stage.limit)
        low, high = getattr(stage.jackpot, "interval", (truth, truth))
        assert stage.jackpot == pytest.approx(truth, abs=high - low or None)


def test_a_jackpot_too_rare_to_simulate_gets_a_bound():
    found = report("bingo-night", "game=90&players=10&cards-each=1&programme=full-house in 40")
    one = bingo_pattern(game=90, pattern="full-house").at_most(40)
    assert found.values["jackpot"].number == pytest.approx(float(10 * one))
    assert found.tables[1].rows[0][1].startswith("at most 1 night in 113,")


def test_the_plan_shows_every_prize_and_how_often_each_jackpot_is_paid():
    games = "line for tea > blackout in 58 for $1,000; x in 75"
    found = report("bingo-night", f"players=200&cards-each=1&programme={games}")
    assert found.values["jackpot"].number == pytest.approx(0.0945, abs=0.00005)
    assert found.tables[0].rows[0][0] == "1. Line for tea, then Blackout in 58 calls for $1,000"
    assert [row[1] for row in found.tables[1].rows] == ["about 1 night in 11", "every night"]


@pytest.mark.parametrize(
    ("start", "shown", "end"),
    [
        ("7pm", "7pm", "7:37pm"),
        ("11:30 PM", "11:30 PM", "12:07 AM"),
        ("11.45 a.m.", "11.45 a.m.", "12.22 p.m."),
        ("19.30", "19.30", "20.07"),
        ("19h30", "19h30", "20h07"),
        ("0830", "0830", "0907"),
        ("08:00", "08:00", "08:37"),
        ("19", "19:00", "19:37"),
    ],
)
def test_times_are_shown_as_they_were_typed(start, shown, end):
    found = report("bingo-night", f"programme=line; line > blackout&break-minutes=18&start={start}")
    assert f"finish at about {end}" in found.answer
    assert ".." not in found.answer
    assert (found.tables[0].rows[0][1], found.tables[0].rows[-1][1]) == (shown, end)


def test_an_overrun_is_stated_and_a_near_thing_is_too():
    games = "programme=line; four-corners; line > blackout"
    over, near, safe = (report("bingo-night", f"{games}&available={n}") for n in (30, 40, 50))
    assert "That overruns your 30 minutes by 10 minutes." in over.answer
    assert [found.values["overrun"].number for found in (over, near, safe)] == [10, 0, 0]
    assert "ends by 19:40, but about" in near.warnings[0]
    assert "overrun" not in near.answer + safe.answer + "".join(safe.warnings)


@pytest.mark.parametrize(
    ("inputs", "sums"),
    [
        ("price=1", {"prize_money": "£102.50", "takings": "£120", "profit": "£17.50"}),
        ("price=0", {"prize_money": "£102.50"}),
        ("price=1&prizes=150", {"takings": "120", "loss": "30"}),
        ("price=$1", {"takings": "$120", "profit": "$120"}),
    ],
)
def test_cash_prizes_are_added_up_unless_a_cost_is_given(inputs, sums):
    games = "line for £2.50 > blackout for 100; line for 2 tickets"
    found = report("bingo-night", f"programme={games}&{inputs}")
    keys = ("prize_money", "takings", "profit", "loss")
    assert {key: found.values[key].text for key in keys if key in found.values} == sums
    assert any("not added up" in warning for warning in found.warnings) == ("$" in inputs)


def test_a_cost_of_prizes_below_the_cash_prizes_gets_a_warning():
    asked = {"players": "2", "programme": "line for $50; blackout in 70 for $500", "price": "$5"}
    short = report("bingo-night", asked | {"prizes": "$400", "available": "200"})
    assert "$550 of cash prizes, but the cost of all prizes is $400" in short.warnings[0]
    assert [figure.value for figure in short.figures] == ["spare_prizes", "jackpot", "loss"]
    assert not report("bingo-night", asked | {"prizes": "$550"}).warnings
