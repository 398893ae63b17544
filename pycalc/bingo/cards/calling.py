"""A night that is being called: every game's calls and winners, and where the caller has got to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pycalc.bingo.cards.sets import Call, CardSet
from pycalc.bingo.maths.one_card import cells_used
from pycalc.bingo.maths.programme import PlannedStage, Programme


class Winner(NamedTuple):
    """A recorded win. It describes its own stage, since the programme may be edited later."""

    id: str = ""
    stage: int = 0
    pattern: str = ""
    title: str = ""  # the pattern as a heading
    prize: str = ""
    limit: int | None = None
    call: int = 0  # 12 if the card won on the 12th call
    checked: int = 0  # how many calls had been made when the win was recorded
    card: int | None = None  # A shop-bought card has no number.
    page: int = 1
    name: str = ""


class PlayedGame(NamedTuple):
    """What has happened in one game. `revealed` holds the calls whose clues have been answered."""

    stage: int = 0
    calls: tuple[Call, ...] = ()
    winners: tuple[Winner, ...] = ()
    revealed: tuple[Call, ...] = ()


def stage_of(winner: Winner, stages: Sequence[PlannedStage]) -> int | None:
    """The stage that a win counts for. It follows its pattern if the stages have been moved."""
    matching = [n for n, stage in enumerate(stages) if str(stage.pattern) == winner.pattern]
    return winner.stage if winner.stage in matching else next(iter(matching), None)


@dataclass(frozen=True)
class NightState:
    """Games and stages count from 0. After the last game, the programme starts again.

    The words and the programme may have been edited since a game was played. A call or a stage
    that no longer exists is passed over, but it stays in `games`, so undoing the edit restores it.
    """

    card_set: CardSet
    programme: Programme
    game: int = 0
    games: tuple[PlayedGame, ...] = ()

    @property
    def played(self) -> PlayedGame:
        """What has happened in the present game."""
        return self.games[self.game] if self.game < len(self.games) else PlayedGame()

    @cached_property
    def calls(self) -> tuple[Call, ...]:
        """The present game's calls, in order."""
        known = set(self.card_set.calls)
        return tuple(call for call in self.played.calls if call in known)

    @property
    def stages(self) -> tuple[PlannedStage, ...]:
        """The stages of the present game."""
        return self.programme[self.game % len(self.programme)]

    @property
    def stage(self) -> int:
        """The present stage."""
        return min(self.played.stage, len(self.stages) - 1)

    @property
    def planned(self) -> PlannedStage:
        """The pattern, the limit and the prize of the present stage."""
        return self.stages[self.stage]

    def winners_of(self, stage: int) -> list[Winner]:
        """Those who are recorded as having won a stage of the present game."""
        return [one for one in self.played.winners if stage_of(one, self.stages) == stage]

    def decided_on(self, stage: int, won_on: int) -> int:
        """The call on which a card wins a stage: its own, or else the one that opened the stage."""
        earlier = (self.winners_of(before) for before in range(stage))
        return max([won_on, *(min(one.call for one in won) for won in earlier if won)])

    @property
    def open_stages(self) -> list[int]:
        """The stages that are still to be won, starting from the present one."""
        in_turn = [*range(self.stage, len(self.stages)), *range(self.stage)]
        return [stage for stage in in_turn if not self.winners_of(stage)]

    @property
    def is_night_over(self) -> bool:
        """Whether the last game has been won, or has just been left with no win recorded."""
        last = len(self.programme) - 1
        if self.game == last:
            return not self.open_stages
        # Someone who leaves the only game of a programme is just going round again.
        is_just_past = last > 0 and self.game == last + 1 and not self.calls
        return is_just_past and bool(self.at_game(last).open_stages)

    @property
    def has_call_limit(self) -> bool:
        """Whether any stage of the present game has a call limit."""
        return any(stage.limit for stage in self.stages)

    def in_play(self, *, skip_columns: bool) -> tuple[Call, ...]:
        """What may be drawn. A column can be skipped if no stage that is still to be won uses it.

        Nothing is skipped in a game with a call limit, as that would make the limit easy to meet.
        """
        game, everything = self.card_set.game, self.card_set.calls
        if not (skip_columns and game.ranges) or self.has_call_limit:
            return everything
        patterns = [self.stages[stage].pattern for stage in self.open_stages or [self.stage]]
        used = {cell % game.columns for pattern in patterns for cell in cells_used(pattern.sets)}
        return tuple(ball for ball in everything if (int(ball) - 1) // game.ranges[0] in used)

    def uncalled(self, *, skip_columns: bool = False) -> list[Call]:
        """What is in play and has not been called in this game."""
        called = set(self.calls)
        return [call for call in self.in_play(skip_columns=skip_columns) if call not in called]

    def with_played(self, played: PlayedGame) -> "NightState":
        """The state with another record of the present game."""
        games = [*self.games, *[PlayedGame()] * (self.game + 1 - len(self.games))]
        games[self.game] = played
        return replace(self, games=tuple(games))

    def with_call(self, call: Call) -> "NightState":
        """The state after a call, which also moves on from a stage that has been won."""
        if call in self.calls:
            return self
        stage = self.played.stage
        if self.winners_of(self.stage) and self.open_stages:
            stage = self.open_stages[0]
        return self.with_played(self.played._replace(stage=stage, calls=(*self.played.calls, call)))

    def drawn(self, random_number: int, *, skip_columns: bool = False) -> "NightState":
        """The state after a random call, which the remainder of `random_number` chooses.

        The number must be far larger than the count of balls, so that no remainder is favoured.
        """
        left = self.uncalled(skip_columns=skip_columns)
        return self.with_call(left[random_number % len(left)]) if left else self

    def without_call(self, call: Call, needed_by: Sequence[Winner] = ()) -> "NightState":
        """The state with one call taken back. Each later call, and each win on one, moves up.

        A win that needed the call stays where it is, since losing a ball cannot bring it sooner.
        """
        turn = self.calls.index(call) + 1

        def moved_up(count: int) -> int:
            return count - 1 if count > turn else count

        played = self.played._replace(
            calls=tuple(other for other in self.played.calls if other != call),
            revealed=tuple(other for other in self.played.revealed if other != call),
            winners=tuple(
                winner
                if winner in needed_by
                else winner._replace(call=moved_up(winner.call), checked=moved_up(winner.checked))
                for winner in self.played.winners
            ),
        )
        return self.with_played(played)

    def with_revealed(self, call: Call) -> "NightState":
        """The state in which the answer to a clue that has been called is shown."""
        if call not in self.calls or call in self.played.revealed:
            return self
        return self.with_played(self.played._replace(revealed=(*self.played.revealed, call)))

    def with_winner(self, winner: Winner) -> "NightState":
        """The state with one more winner, at the stage that they won."""
        winners = (*self.played.winners, winner)
        return self.with_played(self.played._replace(stage=winner.stage, winners=winners))

    def without_winner(self, winner_id: str) -> "NightState":
        """The state with one record of the present game taken back."""
        winners = tuple(one for one in self.played.winners if one.id != winner_id)
        return self.with_played(self.played._replace(winners=winners))

    def at_stage(self, stage: int) -> "NightState":
        """The same calls, for another stage of this game."""
        if not 0 <= stage < len(self.stages):
            return self
        return self.with_played(self.played._replace(stage=stage))

    def at_game(self, game: int) -> "NightState":
        """Another game, just as it was left."""
        return replace(self, game=game) if game >= 0 else self
