"""Many cards that hear the same calls."""

from collections.abc import Iterable
from math import comb, exp, expm1, log, log1p
from operator import mul

from pycalc.bingo.maths.columns import Level, prepare_splits
from pycalc.bingo.maths.games import NINETY, check_strips, find_game
from pycalc.bingo.maths.one_card import calls_until_win
from pycalc.bingo.maths.patterns import Pattern, PatternLike, read_pattern
from pycalc.bingo.maths.results import MOST_WINNERS, Room, mean_length
from pycalc.bingo.maths.simulation import (
    MAX_STRIP_TICKETS,
    MAX_TICKETS,
    simulate_by_call,
    simulate_room,
)
from pycalc.bingo.maths.strips import STRIP
from pycalc.errors import InputError, check_range
from pycalc.jobs import Job, Progress, Resumable, run_to_end
from pycalc.probability.estimate import uncertain

MAX_CARDS = 1_000_000
# We stop once the chance of no winner, times the number of cards, is below this. Later calls could
# not change the first nine digits of any result.
_NEGLIGIBLE = 1e-11
_WEIGHING = "Weighing every way the calls can fall"

_splits = Resumable(prepare_splits)  # One pattern's splits can take 80 MB.


def _dot(left: Iterable[float], right: Iterable[float]) -> float:
    return float(sum(map(mul, left, right)))


def _chance_of_a_winner(level: Level, cards: int) -> float:
    return level.settled + _dot(level.weights, [-expm1(cards * missed) for missed in level.logs])


def win_by_call(pattern: Pattern, cards: int, call: int, *, strips: bool = False) -> Job[float]:
    """The chance that one of the cards has the pattern by one call."""
    if pattern.game == NINETY:
        return (yield from simulate_by_call(pattern, cards, call, strips=strips))
    if (alone := calls_until_win(pattern).at_most(call)) in (0, 1):
        return float(alone)
    splits = yield from _splits(pattern)
    for earlier in range(call):
        splits.level(earlier)
        yield Progress(_WEIGHING, earlier / call)
    return uncertain(_chance_of_a_winner(splits.level(call), cards))


def count_room(pattern: Pattern, cards: int, mine: int) -> Job[Room]:
    """Average the chances of independent cards over every split of the calls among columns."""
    one_card, balls = calls_until_win(pattern), pattern.game.balls
    splits = yield from _splits(pattern)
    many = float(cards)  # Python multiplies a float by a float faster than by an int.
    by_call: list[float] = []
    ties = [0.0] * min(MOST_WINNERS, cards - 1)
    leaders = dict.fromkeys((1, mine if 0 < mine < cards else 1), 0.0)
    for call in range(balls + 1):
        level = splits.level(call)
        powers = [exp(many * log_missed) for log_missed in level.logs]
        nobody = _dot(level.weights, powers)
        # When a win is rare, subtracting from 1 would lose its digits, so we sum it directly.
        by_call.append(_chance_of_a_winner(level, cards) if nobody > 0.99 else 1 - nobody)
        for k, weights in enumerate(level.ties[: len(ties)]):
            ties[k] += comb(cards, k + 1) * _dot(weights, powers)
        if nobody * cards < _NEGLIGIBLE:
            break
        for group in leaders:
            leaders[group] += _dot(splits.leads(call, group), powers)
        nearly_over = log(nobody) / log(_NEGLIGIBLE / cards)
        yield Progress(_WEIGHING, max(call / balls, nearly_over))
    by_call += [1.0] * (balls + 1 - len(by_call))

    # A room's win is impossible, or certain, just when one card's is.
    alone = [one_card.at_most(call) for call in range(balls + 1)]
    winners = [*map(uncertain, ties), uncertain(1 - sum(ties)) if ties else 1.0]
    return Room(
        by_call=tuple(
            float(single) if single in (0, 1) else uncertain(chance)
            for single, chance in zip(alone, by_call, strict=True)
        ),
        mean_calls=mean_length(by_call),
        mean_winners=cards * leaders[1] if cards > 1 else 1.0,
        winners=(*winners, *[0.0] * (MOST_WINNERS + 1 - len(winners))),
        my_chance=uncertain(leaders[mine]) if 0 < mine < cards else float(mine > 0),
    )


def independent_cards(pattern: Pattern, cards: int) -> list[float]:
    """What the usual formula, 1 - (1 - p)^cards, gives for each call."""
    one_card = calls_until_win(pattern)
    alone = (one_card.at_most(call) for call in range(pattern.game.balls + 1))
    return [
        float(p) if p in (0, 1) else uncertain(-expm1(cards * log1p(-uncertain(float(p)))))
        for p in alone
    ]


def play_room(pattern: Pattern, *, cards: int, mine: int, strips: bool = False) -> Job[Room]:
    """Check the size of a room, then simulate it if it is 90-ball and count it if it is not."""
    simulated = pattern.game == NINETY
    most = MAX_TICKETS if simulated else MAX_CARDS
    cards = check_range(
        "cards", cards, 1, most, f"That is the limit for {pattern.game.a_title} room."
    )
    mine = check_range(
        "mine", mine, 0, cards, "The cards in play include yours: raise them or lower it."
    )
    if check_strips(strips, pattern.game):
        check_range("cards", cards, STRIP, MAX_STRIP_TICKETS, "That is the limit for strips.")
        if spare := cards % STRIP:
            fix = f"Try {cards - spare:,} or {cards - spare + STRIP:,}."
            raise InputError("cards", f"must make whole strips of {STRIP}, not {cards:,}. {fix}")
    if simulated:
        return simulate_room(pattern, cards, mine, strips=strips)
    return count_room(pattern, cards, mine)


def bingo_room(
    *,
    game: int | str = 75,
    pattern: PatternLike = "line",
    free: bool | None = None,
    cards: int,
    mine: int = 1,
    strips: bool = False,
) -> Room:
    """The first win among `cards` random cards, of which `mine` are yours.

    Good to nine digits, except for 90-ball, which is simulated from a fixed seed. With `strips`,
    its tickets come in sixes that hold every number once, and yours fill whole strips first.
    `game`, `pattern` and `free` are as for `bingo_pattern`.

    >>> room = bingo_room(game=80, pattern="line", cards=60)
    >>> round(room.mean_winners, 6), room.percentile(50)
    (1.135374, 17)
    """
    rules = find_game(game, free=free)
    return run_to_end(
        play_room(read_pattern(pattern, rules), cards=cards, mine=mine, strips=strips)
    )
