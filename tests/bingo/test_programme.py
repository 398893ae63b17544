import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycalc import InputError
from pycalc.bingo.maths.games import find_game
from pycalc.bingo.maths.programme import read_programme
from pycalc.bingo.maths.programme_text import (
    StageText,
    join_programme,
    split_programme,
    split_stages,
)


def parts(text, game=75):
    programme = read_programme(text, find_game(game))
    assert read_programme(join_programme(programme), find_game(game)) == programme
    return [[(str(one.pattern), one.limit, one.prize) for one in stages] for stages in programme]


def test_stages_come_in_any_order_with_limits_and_prizes():
    assert parts("blackout in 58 for $1,000 > Four Corners > line for $25; x IN 40 calls") == [
        [("blackout", 58, "$1,000"), ("four-corners", None, ""), ("line", None, "$25")],
        [("x", 40, "")],
    ]


@pytest.mark.parametrize(
    "prize",
    ["$1,000,000", "£2.50", "2,50 €", "tea for two", "ham or turkey", "wine, cheese", 'a 7" pie'],
)
@pytest.mark.parametrize("mark", [";", ",", "\n"])
def test_a_prize_survives(prize, mark):
    assert parts(f"line or x for {prize}{mark} x for {prize}") == [
        [("line|x", None, prize)],
        [("x", None, prize)],
    ]


def test_a_limit_may_follow_the_prize_unless_it_is_quoted():
    assert parts('x for $5 in 40; x for "a 2 in 1"') == [
        [("x", 40, "$5")],
        [("x", None, "a 2 in 1")],
    ]


@given(st.lists(st.sampled_from(["line", "x", "oops", " ", ",", ";", "\n", ">", "->", "→"])))
def test_a_text_without_prizes_splits_at_every_mark(pieces):
    text = "".join(pieces)
    games = (re.split(r"->|→|>", game) for game in re.split(r"[;,\n]", text))
    stages = ([stage.strip() for stage in game if stage.strip()] for game in games)
    assert split_programme(text) == [game for game in stages if game]


PIECES = ["x", "tea", "5", " ", ",", ";", ">", "-", '"', " for ", " in ", " calls"]
PRIZES = st.lists(st.sampled_from(PIECES)).map(lambda pieces: " ".join("".join(pieces).split()))
STAGES = st.builds(StageText, st.just("line"), st.sampled_from(["", "9"]), PRIZES)


@given(st.lists(st.lists(STAGES, min_size=1, max_size=3), max_size=3))
def test_any_prize_can_be_written_and_read_back(games):
    assert split_stages(join_programme(games)) == games


@pytest.mark.parametrize("limit", ["23", "76", "0", "-5", "58.5", "soon", "9" * 5_000])
def test_a_limit_that_cannot_be_played_is_refused(limit):
    with pytest.raises(InputError, match=r"^programme has a call limit .* game 2, .* 24 to 75"):
        parts(f"x; blackout in {limit}")


def test_a_long_prize_is_refused():
    assert parts(f"x for {'a' * 60}")
    with pytest.raises(InputError, match="prize of 61 characters in game 1"):
        parts(f"x for {'a' * 61}")
