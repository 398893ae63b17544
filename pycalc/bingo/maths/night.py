"""How long a whole programme of games takes, from seeded games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, cycle
from math import fsum, sqrt

from pycalc.bingo.maths.games import MAX_SET_SIZE, check_strips, find_game
from pycalc.bingo.maths.patterns import Pattern
from pycalc.bingo.maths.programme import Programme, ProgrammeLike, read_programme
from pycalc.bingo.maths.results import GameLength
from pycalc.bingo.maths.simulation import BATCHES, Batch, Trial, average, mean_of, play, share_of
from pycalc.bingo.maths.strips import STRIP
from pycalc.errors import InputError, check_number, check_range
from pycalc.jobs import Job, Resumable, run_to_end
from pycalc.probability.estimate import Estimate, interval_of
from pycalc.probability.summary import summary

GAMES_A_BATCH = 250
NIGHT_GAMES = BATCHES * GAMES_A_BATCH
MAX_WAYS = 1_200_000  # to win one stage, over all the cards
_LAST_CALL, _WINNERS = 0, 1
_Z_95_PERCENT = 1.645  # A normal variable is below mean + 1.645 sd 19 times in 20.

play_cached = Resumable(play)


@dataclass(frozen=True)
class Stage(GameLength):
    """One prize: the call on which it is won, counted from the start of its game, and its ties."""

    pattern: str
    tie: float

    def __repr__(self) -> str:
        return summary("Stage", pattern=self.pattern, mean_calls=self.mean_calls, tie=self.tie)


@dataclass(frozen=True)
class Night(GameLength):
    """A whole programme. `by_call[n]` is the chance that it takes at most n calls in all.

    `games` holds each game's stages. `spare_prizes` is how many extra prizes to bring, so that
    on 19 nights out of 20 every winner of a tie gets one.
    """

    games: tuple[tuple[Stage, ...], ...]
    spare_prizes: int

    def __repr__(self) -> str:
        return summary(
            f"Night of {len(self.games)} {'game' if len(self.games) == 1 else 'games'}",
            mean_calls=self.mean_calls,
            spare_prizes=self.spare_prizes,
        )

    def minutes(
        self, seconds: float, check_minutes: float = 0, break_minutes: float = 0
    ) -> Estimate:
        """The night's mean length, given `seconds` for a call and minutes for each check."""
        given = {"seconds": seconds, "check_minutes": check_minutes, "break_minutes": break_minutes}
        for name, amount in given.items():
            if check_number(name, amount) < 0:
                raise InputError(name, "must be 0 or more. Give a length of time.")
        pace = {"seconds": float(seconds), "check_minutes": float(check_minutes)}
        calls, stages = self.mean_calls, sum(map(len, self.games))
        ends = interval_of(calls)
        mean, low, high = (
            minutes_for(n, stages, **pace) + float(break_minutes) for n in (calls, *ends)
        )
        return Estimate(mean, (low, high))


def minutes_for(calls: float, stages: int, *, seconds: float, check_minutes: float) -> float:
    """The time for some calls, and for checking some stages."""
    return calls * seconds / 60 + stages * check_minutes


def _shares(batches: Sequence[Batch], part: int) -> dict[int, float]:
    """The share of games with each last call or each number of winners, as `part` chooses."""
    games: Counter[int] = Counter()
    for batch in batches:
        for result, count in batch.items():
            games[result[part]] += count
    return {value: count / games.total() for value, count in games.items()}


def _total_at_most(parts: Iterable[dict[int, float]]) -> tuple[float, ...]:
    """For each n, the chance that independent parts add up to n or less."""
    totals = [1.0]
    for part in parts:
        after = [0.0] * (len(totals) + max(part))
        for before, chance in enumerate(totals):
            if chance > 1e-12:
                for value, share in part.items():
                    after[before + value] += chance * share
        totals = after
    return (*(min(chance, 1.0) for chance in accumulate(totals[:-1])), 1.0)


def _stage(pattern: Pattern, batches: list[Batch], most_winners: int) -> Stage:
    tie = share_of(batches, lambda _, winners: winners > 1) if most_winners > 1 else 0.0
    calls = average(batches, lambda last, _: last)
    return Stage(_total_at_most([_shares(batches, _LAST_CALL)]), calls, str(pattern), tie)


def simulate_night(planned: Programme, cards: int, *, strips: bool) -> Job[Night]:
    """Simulate each different pattern once, and add up the games of the programme.

    A card cannot win a later stage without having the earlier one, so a game lasts just as long as
    its last stage would by itself.
    """
    programme = tuple(tuple(stage.pattern for stage in game) for game in planned)
    patterns = tuple(sorted({stage for game in programme for stage in game}, key=str))
    for pattern in patterns:
        if len(pattern.sets) * cards > MAX_WAYS:
            problem = f"has a pattern with {len(pattern.sets):,} ways to win, on {cards:,} cards."
            raise InputError("programme", f"{problem} Choose a simpler one.")
    batches = yield from play_cached(Trial(patterns, cards, strips, GAMES_A_BATCH))
    most_winners = -(-cards // STRIP) if strips else cards
    stages = {pattern: _stage(pattern, batches[pattern], most_winners) for pattern in patterns}
    totals = [
        fsum(n * last for game in programme for (last, _), n in batches[game[-1]][batch].items())
        for batch in range(BATCHES)
    ]
    ties = {
        p: {n - 1: share for n, share in _shares(batches[p], _WINNERS).items()} for p in patterns
    }
    spares = _total_at_most(ties[stage] for game in programme for stage in game)
    return Night(
        by_call=_total_at_most(_shares(batches[game[-1]], _LAST_CALL) for game in programme),
        mean_calls=mean_of([total / GAMES_A_BATCH for total in totals]),
        games=tuple(tuple(stages[stage] for stage in game) for game in programme),
        spare_prizes=next(n for n, chance in enumerate(spares) if chance >= 0.95),
    )


def games_that_fit(night: Night, minutes: float, seconds: float, check_minutes: float) -> int:
    """How many games end in time on 19 nights in 20, going round the programme again if need be.

    A sum of games is near enough to normal, so their means and variances are added.
    """
    mean = variance = 0.0
    for done, game in enumerate(cycle(night.games)):
        last = game[-1]
        # The mean square of a count is the sum, over n, of 2n + 1 times its chance of passing n.
        square = fsum((2 * n + 1) * (1 - over) for n, over in enumerate(last.by_call))
        mean += minutes_for(
            last.mean_calls, len(game), seconds=seconds, check_minutes=check_minutes
        )
        variance += max(square - last.mean_calls**2, 0) * (seconds / 60) ** 2
        if mean + _Z_95_PERCENT * sqrt(variance) > minutes:
            return done
    return 0


def check_cards(players: int, cards_each: int) -> int:
    """Check the players and the cards that each has, and give the number of cards in play."""
    players = check_range("players", players, 1, MAX_SET_SIZE)
    fix = f"A night may have {MAX_SET_SIZE:,} cards in all."
    return players * check_range("cards_each", cards_each, 1, MAX_SET_SIZE // players, fix)


def bingo_night(
    *,
    game: int | str = 75,
    players: int,
    cards_each: int = 1,
    programme: ProgrammeLike,
    free: bool | None = None,
    strips: bool = False,
) -> Night:
    """The length and the ties of a night, simulated from a fixed seed.

    `programme` is a list of games. Each is a pattern's name, or a list of the patterns of its
    stages, which are played on the same cards and calls. As text, it has `;` between games and `>`
    between stages.

    >>> night = bingo_night(players=40, cards_each=3, programme="line; line > blackout")
    >>> round(night.minutes(seconds=10, check_minutes=2))
    19
    >>> night == bingo_night(players=40, cards_each=3, programme=["line", ["line", "blackout"]])
    True
    """
    rules, cards = find_game(game, free=free), check_cards(players, cards_each)
    games = read_programme(programme, rules)
    return run_to_end(simulate_night(games, cards, strips=check_strips(strips, rules)))
