import pytest

import pycalc
from pycalc.bingo.maths.games import Game
from pycalc.bingo.maths.patterns import read_pattern
from pycalc.bingo.maths.words import play_words
from tests.bingo import tiny


@pytest.mark.parametrize(("words", "text"), [(5, "XX/..:turns"), (5, "XX/XX"), (4, "XX/XX")])
@pytest.mark.parametrize(("players", "prizes"), [(1, 1), (3, 1), (4, 2), (3, 3)])
def test_a_tiny_class_matches_playing_every_game(words, text, players, prizes):
    pattern = read_pattern(text, Game("tiny", 2, 2, words))
    games = tiny.every_room(pattern.game, pattern.sets, players)
    played = play_words(pattern, players=players, prizes=prizes)

    def last(calls):
        return sorted(calls)[prizes - 1]

    by_call = [tiny.share(games, lambda calls, n=n: last(calls) <= n) for n in range(words + 1)]
    tie = tiny.share(games, lambda calls: sum(call <= last(calls) for call in calls) > prizes)
    assert played.by_call == pytest.approx(by_call, rel=1e-12)
    assert played.mean_calls == pytest.approx(tiny.share(games, last), rel=1e-12)
    assert played.tie == pytest.approx(tie, rel=1e-12)


@pytest.mark.parametrize("target", [1, 5, 9, 15, 22])
def test_the_planner_matches_trying_every_number_of_words(target):
    game = {"size": 4, "players": 12, "prizes": 2}
    means = {words: pycalc.word_bingo(words=words, **game).mean_calls for words in range(16, 80)}
    assert pycalc.words_for_calls(target=target, **game) == min(
        means, key=lambda n: abs(means[n] - target)
    )


def test_a_tiny_chance_keeps_its_digits():
    one_card = float(pycalc.bingo_pattern(game=75, pattern="blackout").at_most(24))
    game = pycalc.word_bingo(words=75, pattern="blackout", players=3, prizes=2)
    assert game.by_call[24] == pytest.approx(3 * one_card**2, rel=1e-9, abs=0)
