from itertools import product
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycalc import InputError, bingo_night, word_bingo
from pycalc.bingo.maths.games import Game
from pycalc.bingo.maths.patterns import read_pattern
from pycalc.bingo.maths.word_programme import calls_until_all_won
from tests.bingo.tiny import every_card, ways_to_win, winning_call
from tests.support import report

TINY = Game("tiny", 2, 2, 5)
PATTERNS = ["line", "blackout", "X./..", "X./.X", "XX/..|../XX", ".X/.X"]


@settings(max_examples=15)
@given(st.lists(st.sampled_from(PATTERNS), min_size=1, max_size=4))
def test_a_game_of_stages_matches_dealing_every_pair_of_cards(texts):
    patterns, order = [read_pattern(text, TINY) for text in texts], range(TINY.balls)
    cards = [
        [winning_call(ways_to_win(card, pattern.sets), order) for pattern in patterns]
        for card in every_card(TINY)
    ]
    ends = [max(map(min, one, other)) for one, other in product(cards, repeat=2)]
    by_call = [sum(end <= call for end in ends) / len(ends) for call in range(TINY.balls + 1)]
    assert calls_until_all_won(patterns, 2).by_call == pytest.approx(by_call)


def test_54_words_on_small_cards_play_like_a_night_of_loteria():
    games = "four-corners > line in 15; x"
    found = report("word-bingo", f"words=54&size=4&players=20&programme={games}").values
    night = bingo_night(game="loteria", players=20, programme=games)
    assert found["mean_calls"].number == pytest.approx(night.mean_calls, abs=0.4)
    assert found["jackpot"].number == pytest.approx(night.jackpot)


def test_the_figures_and_the_advice_are_for_all_the_games():
    found = report("word-bingo", "words=24&players=30&target=45&programme=line; line; line")
    assert found.values["mean_calls"].number == pytest.approx(3 * 7.7939921)
    best = found.values["best_words"].number
    assert best == report("word-bingo", "players=30&target=15").values["best_words"].number
    assert 3 * word_bingo(words=best, players=30).mean_calls == pytest.approx(45, abs=0.5)
    assert "tie" not in found.values


def test_too_many_unrelated_patterns_in_one_game_are_refused():
    with pytest.raises(InputError, match="more than 4 patterns"):
        report("word-bingo", "programme=x > frame > six-pack > crazy-t > plus-sign")


def test_clues_are_counted_by_their_different_answers_and_go_on_to_the_cards():
    pairs = "\n".join(f"{a} x {b} = {a * b}" for a in (2, 4) for b in range(1, 7))
    inputs = {"game": "clues", "size": "3", "word-list": pairs, "programme": "x for a pen"}
    found = report("word-bingo", urlencode(inputs))
    assert found.answer.startswith("With 9 words")
    assert {"game": "clues", "programme": "x for a pen"}.items() <= found.next_steps[
        0
    ].texts.items()
    with pytest.raises(InputError, match=r"^word_list must have at least 16 different answers"):
        report("word-bingo", urlencode(inputs | {"size": "4"}))
