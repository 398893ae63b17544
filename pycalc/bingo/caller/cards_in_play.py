"""Which cards the players hold, and which page of each one a game is played on."""

from typing import NamedTuple


class Run(NamedTuple):
    """Cards `first` to `last`, each a book of `pages`. A card on a phone has only one page."""

    first: int
    last: int
    pages: int

    def page_for(self, game: int) -> int:
        """The page for a game, counted from 0. When the pages run out, they start again."""
        return game % self.pages + 1


class CardsInPlay(NamedTuple):
    """The runs that were handed out from this event, and the set-up's own `count` and `pages`."""

    handed_out: tuple[Run, ...]
    set_up: Run

    @property
    def runs(self) -> tuple[Run, ...]:
        """The runs that are taken to be in the room."""
        return self.handed_out or (self.set_up,)

    def holds(self, number: int) -> bool:
        """Whether a card with this number is in the room."""
        return any(run.first <= number <= run.last for run in self.runs)

    def pages_of(self, number: int, game: int) -> list[int]:
        """Each page that a player with this number may be using for a game."""
        runs = [run for run in self.runs if run.first <= number <= run.last] or [self.set_up]
        return sorted({run.page_for(game) for run in runs})

    def numbers_by_page(self, game: int) -> dict[int, set[int]]:
        """The different cards of a game. A card that was printed twice counts once."""
        numbers: dict[int, set[int]] = {}
        for run in self.runs:
            numbers.setdefault(run.page_for(game), set()).update(range(run.first, run.last + 1))
        return numbers

    def total(self, game: int) -> int:
        """How many different cards a game is played on."""
        return sum(map(len, self.numbers_by_page(game).values()))
