"""Each list that a program may pass gives the same result as the text that a page would."""

from itertools import count

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycalc import (
    InputError,
    bingo_check,
    bingo_night,
    bingo_pattern,
    bingo_print,
    bingo_room,
    word_bingo,
    words_for_calls,
)

WORDS = ["Well, well", 'Say "cheese"', "Stop; go", "Well", "Oh", "Ah", "So", "Née", "Hmm"]
WORD_SET = {"game": "words", "set": "A", "size": 3}


@given(st.lists(st.integers(1, 75), unique=True))
def test_called_balls_may_be_any_ordered_iterable(balls):
    claim = bingo_check(set="A", card=2, called=", ".join(map(str, balls)))
    said = [f"{'bingo'[(ball - 1) // 15]}{ball:02}" for ball in balls]
    for called in (balls, tuple(balls), iter(balls), np.array(balls, dtype=np.int8), said):
        assert bingo_check(set="A", card=2, called=called) == claim


def test_listed_words_make_the_same_cards_as_lines_of_text():
    cards = bingo_print(**WORD_SET, count=5, words="\n".join(WORDS))
    assert bingo_print(**WORD_SET, count=5, words=WORDS) == cards
    assert bingo_print(**WORD_SET, count=5, words=[f" {w}\n" for w in [*WORDS, "", "OH"]]) == cards
    assert {cell for card in cards for row in card.rows for cell in row} == {*WORDS, "FREE"}
    numbers = bingo_print(**WORD_SET, count=2, words=range(1, 10))
    assert numbers == bingo_print(**WORD_SET, count=2, words="1,2,3,4,5,6,7,8,9")


def test_a_listed_word_is_neither_tidied_nor_joined_to_the_next():
    words = ["1. First", "- dash", '"Quoted"', "a, b", "a", "b", "c", "d"]
    (card,) = bingo_print(**WORD_SET, count=1, words=words)
    assert {cell for row in card.rows for cell in row} == {*words, "FREE"}
    check = {**WORD_SET, "card": 1, "words": words, "pattern": "blackout"}
    assert set(bingo_check(**check, called=["a", "b"]).lacks) == set(words) - {"a", "b"}
    assert bingo_check(**check, called=words).won_on == 8


def test_a_set_may_be_named_by_a_number():
    assert bingo_print(set=2024, count=1) == bingo_print(set="2024", count=1)


@pytest.mark.parametrize(
    ("listed", "text"),
    [
        (["line", "four-corners"], "line|four-corners"),
        ({"x", "line"}, "line|x"),
        (["x"], "x"),
        (["XX.", ".X.", "..."], "XX./.X./..."),
        (["x", ["XX.", "...", "..."], "X../X../...:turns"], "x|XX./.../...|X../X../...:turns"),
    ],
)
def test_a_pattern_may_be_a_list(listed, text):
    for function, others in (
        (bingo_pattern, {"game": 30}),
        (bingo_room, {"game": 30, "cards": 3}),
        (bingo_check, {"game": 30, "set": "A", "card": 1, "called": "1, 2"}),
        (word_bingo, {"words": 12, "size": 3, "players": 3}),
        (words_for_calls, {"target": 8, "size": 3, "players": 3}),
    ):
        assert function(pattern=listed, **others) == function(pattern=text, **others)


@pytest.mark.parametrize(
    ("listed", "text"),
    [
        (["line", "x"], "line; x"),
        ([("line", "blackout"), "x"], "line > blackout; x"),
        (["line > blackout"], "line > blackout"),
        ([[["line", "x"], "blackout"]], "line|x > blackout"),
    ],
)
def test_a_programme_may_be_a_list(listed, text):
    night = bingo_night(game=30, players=3, programme=text)
    assert bingo_night(game=30, players=3, programme=listed) == night


def check(called):
    return bingo_check(set="A", card=1, called=called)


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("called must be in order", lambda: check({1, 2})),
        ("called has “76”, which is not a ball", lambda: check([76])),
        ("called has “-1”", lambda: check([-1])),
        ("called has “1, 2”", lambda: check(["1, 2"])),
        ("called has “1” twice", lambda: check([1, "B 1"])),
        ("called .* item 2 is of type bool", lambda: check([2, True])),
        ("called .* of type bytes", lambda: check(b"12")),
        ("called .* of type ndarray", lambda: check(np.array(7))),
        ("called has more than 100,000", lambda: check(count(1))),
        ("words must be in order", lambda: bingo_print(**WORD_SET, count=1, words=set(WORDS))),
        ("pattern is empty", lambda: bingo_pattern(pattern=[])),
        ("pattern must be in order", lambda: bingo_pattern(game=30, pattern={"X..", ".X.", "XX."})),
        ("programme must be in order", lambda: bingo_night(players=2, programme={"line", "x"})),
        ("programme is empty", lambda: bingo_night(players=2, programme=[])),
        ("programme has no stage in game 2", lambda: bingo_night(players=2, programme=["x", []])),
        ("programme has a mistake", lambda: bingo_night(players=2, programme=[[5]])),
    ],
)
def test_a_list_that_cannot_be_used_is_refused_by_name(message, call):
    with pytest.raises(InputError, match=f"^{message}"):
        call()
