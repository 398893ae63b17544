"""A night that is being called: which game and stage it is at, and what has been called."""

from dataclasses import dataclass, replace

from pycalc.bingo.cards.sets import Call, CardSet
from pycalc.bingo.maths.patterns import Pattern
from pycalc.bingo.maths.programme import Programme


@dataclass(frozen=True)
class NightState:
    """`game` and `stage` are places in the programme, from 0. After its end, it starts again."""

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
        """What is being played for."""
        return self.stages[self.stage]

    @property
    def uncalled(self) -> list[Call]:
        """What may still come."""
        called = set(self.calls)
        return [call for call in self.card_set.calls if call not in called]

    def with_call(self, call: Call) -> "NightState":
        """One more call. One that has come already changes nothing."""
        return self if call in self.calls else replace(self, calls=(*self.calls, call))

    def drawn(self, random_number: int) -> "NightState":
        """The next call, for a random `random_number` so large that its remainder favours none."""
        left = self.uncalled
        return self.with_call(left[random_number % len(left)]) if left else self

    def undone(self) -> "NightState":
        """The last call taken back."""
        return replace(self, calls=self.calls[:-1])

    def at_stage(self, stage: int) -> "NightState":
        """The same calls, for another stage of this game."""
        return replace(self, stage=stage) if 0 <= stage < len(self.stages) else self

    def next_game(self) -> "NightState":
        """The next game, with nothing called."""
        return replace(self, game=self.game + 1, stage=0, calls=())
