"""Seeded games whose stages are played in turn, on the same cards and calls.

A stage opens on the call that wins the stage before it. It is won on the first call, from then on,
by which some card has its pattern, and every card that has the pattern by that call is a winner.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, TypeAlias

from pycalc.bingo.maths.card_bitsets import Deal, shuffled
from pycalc.bingo.maths.patterns import Pattern
from pycalc.bingo.maths.programme import PlannedStage
from pycalc.bingo.maths.simulation import (
    BATCHES,
    SEED,
    Batch,
    deal_cards,
    room_for,
    usual_last_call,
)
from pycalc.jobs import Job, Progress

GAMES_A_BATCH = 250
NIGHT_GAMES = BATCHES * GAMES_A_BATCH
_PLAYING = "Playing games"

Patterns: TypeAlias = tuple[Pattern, ...]  # those of one game's stages, in order
_Win: TypeAlias = tuple[int, int]  # a call, and how many cards win on it


class Hall(NamedTuple):
    """Games to play. Prizes and call limits are left out, as they do not change the play."""

    games: frozenset[Patterns]
    cards: int
    strips: bool = False


@dataclass
class PlayedStage:
    """One stage's winning call and number of winners, in each game that was played."""

    calls: list[int] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    # Each game's first win if the stage had been open from the start. A call limit applies to this.
    unhindered: list[_Win] = field(default_factory=list)
    won_at_once: int = 0  # games in which it needed no call of its own

    @property
    def kept_waiting(self) -> bool:
        """Whether a card ever had the pattern on a call before the stage opened."""
        return self.calls != [call for call, _ in self.unhindered]


def in_batches(wins: Iterable[_Win]) -> list[Batch]:
    """A stage's wins, counted in the batches that each had one deal of cards."""
    games = [*wins]
    starts = range(0, len(games), GAMES_A_BATCH)
    return [Counter(games[start : start + GAMES_A_BATCH]) for start in starts]


def patterns_of(stages: Iterable[PlannedStage]) -> Patterns:
    """The patterns of some stages."""
    return tuple(stage.pattern for stage in stages)


class DealtBatch:
    """One deal of cards, and the orders of calls in which it is played."""

    def __init__(self, deal: Deal, cards: int, orders: Sequence[Sequence[int]]) -> None:
        self._deal, self._cards, self._orders = deal, cards, orders
        self._first_wins: dict[Pattern, list[_Win]] = {}

    def find_first_wins(self, pattern: Pattern, guess: int, progress: Progress) -> Job[None]:
        """Play each order of calls for one pattern alone. `guess` is a usual winning call."""
        room, wins = room_for(pattern, self._deal, self._cards), []
        for number, order in enumerate(self._orders):
            wins.append(room.play(order, guess))
            if number % 10 == 0:
                yield progress
        self._first_wins[pattern] = wins

    def play(self, game: Patterns, results: Sequence[PlayedStage], progress: Progress) -> Job[None]:
        """Add to the results of a game's stages, once each pattern's first wins have been found."""
        openings = [0] * len(self._orders)
        for pattern, result in zip(game, results, strict=True):
            wins = self._first_wins[pattern].copy()
            result.unhindered += wins
            late = [number for number, (call, _) in enumerate(wins) if call < openings[number]]
            if late:
                room = room_for(pattern, self._deal, self._cards)
                for number in late:
                    call = openings[number]
                    wins[number] = call, room.winners_by(self._orders[number], call)
                    yield progress
            calls = [call for call, _ in wins]
            result.calls += calls
            result.winners += [winners for _, winners in wins]
            result.won_at_once += sum(a == b for a, b in zip(calls, openings, strict=True))
            openings = calls


def play_stages(hall: Hall) -> Job[dict[Patterns, list[PlayedStage]]]:
    """The results of each game's stages. The cards are dealt afresh for each batch."""
    rng, guesses = Random(SEED), {}
    for pattern in {pattern for game in hall.games for pattern in game}:
        guesses[pattern] = usual_last_call(pattern, hall.cards)
        yield Progress(_PLAYING, 0)
    rules = next(iter(guesses)).game
    results = {game: [PlayedStage() for _ in game] for game in hall.games}
    for batch in range(BATCHES):
        deal, progress = [], Progress(_PLAYING, batch / BATCHES)
        for held in deal_cards(rules, hall.cards, rng, strips=hall.strips):
            deal.append(held)
            yield progress
        orders = [shuffled(rules.balls, rng) for _ in range(GAMES_A_BATCH)]
        dealt = DealtBatch(deal, hall.cards, orders)
        for pattern, guess in guesses.items():
            yield from dealt.find_first_wins(pattern, guess, progress)
        for game, stages in results.items():
            yield from dealt.play(game, stages, progress)
    return results
