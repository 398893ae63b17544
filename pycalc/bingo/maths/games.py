"""The card and the balls of each bingo game."""

from typing import NamedTuple

from pycalc.errors import InputError, check_choice, check_switch

MAX_SET_SIZE = 5_000  # in one printed set, and so in one night


class Game(NamedTuple):
    """A card's shape and what fills it. Cells are numbered along each row, from the top left."""

    title: str
    rows: int
    columns: int
    balls: int
    ranges: tuple[int, ...] = ()  # balls for each column; empty if any ball can go anywhere
    free: bool = False

    @property
    def a_title(self) -> str:
        """The title after "a" or "an", as in "an 80-ball card"."""
        return f"an {self.title}" if self.title.startswith("8") else f"a {self.title}"

    @property
    def noun(self) -> str:
        """What this game calls a card."""
        return "ticket" if self == NINETY else "card"

    @property
    def free_cell(self) -> int:
        """The free centre as a set of cells, one bit a cell."""
        return 1 << (self.rows * self.columns // 2) if self.free else 0

    @property
    def numbers(self) -> int:
        """How many cells hold a number."""
        cells = self.rows * self.columns
        return cells - 1 if self.free else cells


# One 90-ball ticket has the same odds as three full rows of five; `tickets` has its real layout.
NINETY = Game("90-ball", 3, 5, 90)
BINGO_GAMES = {
    "30": Game("30-ball", 3, 3, 30, (10,) * 3),
    "50": Game("50-ball", 2, 5, 50, (10,) * 5),
    "75": Game("75-ball", 5, 5, 75, (15,) * 5, free=True),
    "80": Game("80-ball", 4, 4, 80, (20,) * 4),
    "90": NINETY,
    "loteria": Game("Lotería", 4, 4, 54),
}


def find_game(name: int | str, *, free: bool | None = None) -> Game:
    """A game by name. `free` of None follows the game's own rule."""
    titles = {key: game.title for key, game in BINGO_GAMES.items()}
    game = BINGO_GAMES[check_choice("game", name, titles)]
    if free is None:
        return game
    free = check_switch("free", free)
    if free and not game.free:
        raise InputError("free", f"must be no: {game.a_title} card has no free centre.")
    return game._replace(free=free)


def check_strips(strips: bool, game: Game) -> bool:
    """Whether tickets come in strips, as only those of 90-ball can."""
    strips = check_switch("strips", strips)
    if strips and game != NINETY:
        raise InputError("strips", f"must be no: {game.a_title} game has none.")
    return strips
