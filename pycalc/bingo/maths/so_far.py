"""How likely it is that someone has won, in the middle of a game."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import expm1, fsum, log1p, prod

from pycalc.bingo.maths.columns import mark_chances
from pycalc.bingo.maths.games import NINETY
from pycalc.bingo.maths.night import GAMES_A_BATCH, play_cached
from pycalc.bingo.maths.one_card import calls_until_win, cells_used, count_winning_marks
from pycalc.bingo.maths.patterns import Pattern
from pycalc.bingo.maths.simulation import Trial, share_of
from pycalc.jobs import run_to_end
from pycalc.probability.estimate import uncertain


@lru_cache(maxsize=8)
def _wins_by_column(pattern: Pattern) -> list[tuple[list[int], int]]:
    """The winning ways to mark a card, by how many marks each column has."""
    game, base = pattern.game, pattern.game.rows + 1
    scores = {cell: base ** (cell % game.columns) for cell in cells_used(pattern.sets)}
    return [
        ([score // base**column % base for column in range(game.columns)], ways)
        for score, ways in count_winning_marks(pattern.sets, scores).items()
    ]


def _one_card(pattern: Pattern, balls: Sequence[int]) -> float:
    """A random card's chance of having won, given how these balls fall among the columns."""
    game, size = pattern.game, pattern.game.ranges[0]
    called = Counter((ball - 1) // size for ball in balls)
    cells = Counter(cell % game.columns for cell in cells_used(pattern.sets))
    marked = [mark_chances(size, cells[column])[called[column]] for column in range(game.columns)]
    wins = _wins_by_column(pattern)
    return fsum(ways * prod(map(list.__getitem__, marked, marks)) for marks, ways in wins)


def someone_has_won(pattern: Pattern, cards: int, calls: Sequence[int | str]) -> float:
    """The chance for random cards, given the calls. For 90-ball strips it is simulated."""
    game, alone = pattern.game, calls_until_win(pattern).at_most(len(calls))
    if alone in (0, 1):
        return float(alone)
    if game == NINETY:
        batches = run_to_end(play_cached(Trial((pattern,), cards, True, GAMES_A_BATCH)))[pattern]
        return share_of(batches, lambda last, _: last <= len(calls))
    chance = _one_card(pattern, [*map(int, calls)]) if game.ranges else float(alone)
    return uncertain(-expm1(cards * log1p(-uncertain(chance)))) if chance else 0.0
