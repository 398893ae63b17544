"""A night that is being called: which game and stage it is at, and what has been called."""

from dataclasses import dataclass, replace

from pycalc.bingo.cards.sets import Call, CardSet
from pycalc.bingo.maths.patterns import Pattern
from pycalc.bingo.maths.programme import Programme


@dataclass(frozen=True)
class NightState:
    """`game` and `stage` count from 0. After the last game, the programme starts again."""

    card_set: CardSet
    cards: int
    programme: Programme
    game: int = 0
    stage: int = 0
    calls: tuple[Call, ...] = ()

    @property
    def stages(self) -> tuple[Pattern, ...]:
        """The stages of the present game."""
        return self.programme[self.game % len(self.programme)]

    @property
    def pattern(self) -> Pattern:
        """The pattern that wins the present stage."""
        return self.stages[self.stage]

    @property
    def uncalled(self) -> list[Call]:
        """The balls or words that have not been called in this game."""
        called = set(self.calls)
        return [call for call in self.card_set.calls if call not in called]

    def with_call(self, call: Call) -> "NightState":
        """The state after this call. Repeating an earlier call changes nothing."""
        return self if call in self.calls else replace(self, calls=(*self.calls, call))

    def drawn(self, random_number: int) -> "NightState":
        """The state after a random call, which the remainder of `random_number` chooses.

        The number must be far larger than the count of balls, so that no remainder is favoured.
        """
        left = self.uncalled
        return self.with_call(left[random_number % len(left)]) if left else self

    def undone(self) -> "NightState":
        """The state with the last call taken back."""
        return replace(self, calls=self.calls[:-1])

    def at_stage(self, stage: int) -> "NightState":
        """The same calls, for another stage of this game."""
        return replace(self, stage=stage) if 0 <= stage < len(self.stages) else self

    def next_game(self) -> "NightState":
        """The next game, with nothing called."""
        return replace(self, game=self.game + 1, stage=0, calls=())
