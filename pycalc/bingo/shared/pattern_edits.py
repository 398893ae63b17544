"""What each action in the pattern editor does to the pattern's text."""

from contextlib import suppress

from pycalc.bingo.maths.drawing import Drawing, draw, read_drawing
from pycalc.bingo.maths.games import BINGO_GAMES, Game
from pycalc.bingo.maths.patterns import Alternative, join_pattern, read_alternative, split_pattern
from pycalc.bingo.maths.words import MAX_WORDS, SIZES, word_card
from pycalc.errors import InputError
from pycalc.framework.editor import Action, Change, Texts

_LARGEST_GRID = 9
_REPLACED = "Your pattern was replaced."


def game_of(texts: Texts) -> Game:
    """The card that the form describes: a bingo game's, or a square of words."""
    sizes = {str(size): word_card(words=MAX_WORDS, size=size, free=None) for size in SIZES}
    chosen = BINGO_GAMES.get(texts.get("game", "")) or sizes.get(texts.get("size", ""))
    game = chosen or BINGO_GAMES["75"]
    return game._replace(free=game.free and texts.get("free") != "no")


def blank(game: Game) -> Drawing:
    """A card with nothing drawn on it."""
    return Drawing(draw(game.rows, game.columns, lambda _row, _column: False))


class Parts:
    """A pattern's alternatives as they were written, whether or not each can be read."""

    def __init__(self, texts: Texts) -> None:
        self.game = game_of(texts)
        self.texts = split_pattern(texts.get("pattern", ""))
        self.readable: dict[int, Alternative] = {}
        # A drawing that does not fit the card is kept too, so the reader never loses one.
        self.drawings: dict[int, Drawing] = {}
        for place, text in enumerate(self.texts):
            drawing = None
            with suppress(InputError):
                drawing = read_drawing(text)
                self.readable[place] = read_alternative(text, self.game)
                drawing = self.readable[place].drawing
            if drawing and max(len(drawing.grid), *map(len, drawing.grid)) <= _LARGEST_GRID:
                self.drawings[place] = drawing

    def on_canvas(self, canvas: int) -> tuple[int, Drawing]:
        """The place and the drawing of the alternative that a canvas shows."""
        return [*self.drawings.items()][canvas]

    def is_own_work(self) -> bool:
        """Whether the pattern has a drawing or several parts, which are worth an Undo."""
        return len(self.texts) > 1 or any("/" in text for text in self.texts)

    def change(self, focus: str = "", loss: str = "") -> Change:
        """The pattern's new text. If its last part was removed, it goes back to a line."""
        return Change({"pattern": join_pattern(self.texts) or "line"}, focus, loss)


def choose(texts: Texts, action: Action) -> Change:
    """Choose a picture. If the reader is `adding`, it joins or leaves those already chosen."""
    parts, name = Parts(texts), action.values["value"]
    if "adding" not in action.values:
        loss = _REPLACED if parts.is_own_work() else ""
        return Change({"pattern": name}, "picker", loss)
    sets = set(read_alternative(name, parts.game).sets)
    same = [place for place, part in parts.readable.items() if set(part.sets) == sets]
    if not same:
        parts.texts.append(name)
    elif len(same) < len(parts.texts):
        parts.texts = [text for place, text in enumerate(parts.texts) if place not in same]
    return parts.change(f"picture {name}")


def mark(texts: Texts, action: Action) -> Change:
    """Mark or clear a cell. A first drawing takes the place of a single named pattern."""
    parts, (canvas, row, column) = Parts(texts), action.at
    if parts.drawings:
        place, drawing = parts.on_canvas(canvas)
    else:
        if len(parts.texts) == 1 and "adding" not in action.values:
            parts.texts.clear()
        place, drawing = len(parts.texts), blank(parts.game)
        parts.texts.append("")
    parts.texts[place] = str(drawing.with_cell(row, column, marked="marked" in action.values))
    return parts.change()


def move(texts: Texts, action: Action) -> Change:
    """Say whether a drawing may turn, and whether it may slide."""
    parts = Parts(texts)
    place, drawing = parts.on_canvas(action.at[0])
    moving = Drawing(drawing.grid, "turns" in action.values, "slides" in action.values)
    parts.texts[place] = str(moving)
    return parts.change()


def fit(texts: Texts, action: Action) -> Change:
    """Crop or pad a drawing that was made for another card."""
    parts = Parts(texts)
    place, drawing = parts.on_canvas(action.at[0])
    marked = drawing.cells
    grid = draw(parts.game.rows, parts.game.columns, lambda row, column: (row, column) in marked)
    parts.texts[place] = str(drawing._replace(grid=grid))
    return parts.change(f"canvas {action.at[0]}", "Your drawing was fitted to the card.")


def add(texts: Texts, _action: Action) -> Change:
    """Add a blank card to draw on."""
    parts = Parts(texts)
    parts.texts.append(str(blank(parts.game)))
    return parts.change(f"canvas {len(parts.drawings)}")


def remove(texts: Texts, action: Action) -> Change:
    """Take out one alternative."""
    parts = Parts(texts)
    del parts.texts[action.at[0]]
    return parts.change("draw", "Part of your pattern was removed.")
