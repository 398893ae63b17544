"""The chance that a call limit is met, which it is if some card has the pattern by that call."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import comb, expm1, fsum, log1p, perm, prod

from pycalc.bingo.maths.games import NINETY
from pycalc.bingo.maths.one_card import calls_until_win, cells_used
from pycalc.bingo.maths.patterns import Pattern
from pycalc.bingo.maths.simulation import Batch, share_of
from pycalc.probability.estimate import Estimate, uncertain

_TOO_RARE = 10  # With fewer simulated wins than this, we give an upper bound instead.


def _any_of(cards: int, chance: float) -> float:
    """The chance that at least one of some independent cards wins."""
    return -expm1(cards * log1p(-chance)) if chance < 1 else 1.0


@lru_cache(maxsize=64)
def count_one_shape(pattern: Pattern, cards: int, limit: int) -> float:
    """The exact chance for a pattern that has one way to win, such as a blackout.

    Once we know how many balls of each column were called, the cards are independent. If k were
    called in a column where the shape has c cells, there are perm(k, c) ways to fill those cells
    with called balls. The room gives the same answer, but takes seconds to work out every call.
    """
    game, cells = pattern.game, cells_used(pattern.sets)
    needed = [
        sum(cell % game.columns == column for cell in cells) for column in range(game.columns)
    ]
    # Sets of called balls, counted by their size and by the ways to fill the shape from them.
    draws = Counter({(0, 1): 1})
    for balls, need in zip(game.ranges, needed, strict=True):
        before, draws = draws, Counter()
        for (calls, fills), ways in before.items():
            for called in range(need, min(balls, limit - calls) + 1):
                draws[calls + called, fills * perm(called, need)] += ways * comb(balls, called)
    all_fills = prod(map(perm, game.ranges, needed))
    winning = fsum(
        ways * _any_of(cards, fills / all_fills)
        for (calls, fills), ways in draws.items()
        if calls == limit
    )
    return winning / comb(game.balls, limit)


def jackpot_chance(pattern: Pattern, cards: int, limit: int, played: Sequence[Batch]) -> float:
    """The chance that one of the cards has the pattern by the limit.

    It is counted where that is quick, and is otherwise the share of the games that were `played`
    for this pattern alone. It cannot be above one card's chance times the number of cards, which
    is a close bound for a jackpot that is too rare to simulate.
    """
    alone, game = calls_until_win(pattern).at_most(limit), pattern.game
    if alone in (0, 1):
        return float(alone)
    if cards == 1 or (game != NINETY and not game.ranges):
        return uncertain(_any_of(cards, float(alone)))
    if game.ranges and len(pattern.sets) == 1:
        return uncertain(count_one_shape(pattern, cards, limit))
    share = share_of(played, lambda last, _: last <= limit)
    most = uncertain(min(float(cards * alone), share.interval[1]))
    wins = share * sum(batch.total() for batch in played)
    if share.bound or wins < _TOO_RARE or share > most:
        return Estimate(most, (min(float(alone), most), most), bound=True)
    return share
