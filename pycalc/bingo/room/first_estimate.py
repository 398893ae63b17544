"""A room's first figure, from the usual formula, to show while the real one is worked out."""

from itertools import pairwise
from math import fsum

from pycalc.bingo.maths.patterns import Pattern
from pycalc.bingo.maths.results import Room, mean_length
from pycalc.bingo.maths.room import independent_cards
from pycalc.bingo.room.question import Ask
from pycalc.framework.kinds import CHANCE, MEASURE
from pycalc.framework.report import Report, Value
from pycalc.framework.wording import percent, whole


def _my_chance(mine: list[float], others: list[float]) -> float:
    """I win on a call if my first card to finish does so then, and no other finished earlier."""
    return fsum(
        (now - before) * (1 - other)
        for (before, now), other in zip(pairwise(mine), others, strict=False)
    )


def first_estimate(
    ask: Ask, pattern: Pattern, *, cards: int, mine: int, calls: int, jackpot: int
) -> Report:
    """The headline as if the cards were independent."""

    def by_call(count: int) -> list[float]:
        return independent_cards(pattern, count) if count else [0.0] * (pattern.game.balls + 1)

    every = by_call(cards)
    if ask in (Ask.LENGTH, Ask.JACKPOT):
        room = Room(tuple(every), mean_length(every), 1, (), 0)
        number = room.mean_calls if ask is Ask.LENGTH else room.call_limit(jackpot)
        value = Value(
            "Calls", number, MEASURE, "an estimate", lambda n: f"roughly {whole(n)} calls"
        )
    else:
        chance = (by_call(mine) if ask is Ask.WIN_BY_CALL else every)[calls]
        if ask is Ask.WIN:
            chance = min(_my_chance(by_call(mine), by_call(cards - mine)), 1.0)
        value = Value("Chance", chance, CHANCE, "an estimate", lambda p: f"roughly {percent(p)}")
    return Report(
        answer="This first estimate treats the cards as independent. Your answer is on its way.",
        values={"estimate": value},
        is_rough=True,
    )
