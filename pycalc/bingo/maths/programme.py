"""The games of a night. A game may have stages, which are played on the same cards and calls."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias, cast

from pycalc.arguments import check_items
from pycalc.bingo.maths.card_bitsets import winning_rows
from pycalc.bingo.maths.games import NINETY, Game
from pycalc.bingo.maths.patterns import Pattern, PatternLike, read_pattern
from pycalc.errors import InputError, quote

MAX_STAGES = 60  # in a whole night
USUAL_STAGES = ("line", "blackout")
NINETY_STAGES = ("line", "two-lines", "full-house")
Programme: TypeAlias = tuple[tuple[Pattern, ...], ...]
# A programme as a program gives it: text, or a list of games, each text or a list of its stages.
ProgrammeLike: TypeAlias = str | Iterable[str | Sequence[PatternLike]]


def split_programme(text: str) -> list[list[str]]:
    """The texts of each game's stages, in `line; line > blackout`."""
    games = (re.split(r"->|→|>", game) for game in re.split(r"[;,\n]", text))
    stages = ([stage.strip() for stage in game if stage.strip()] for game in games)
    return [game for game in stages if game]


def join_programme(games: Iterable[Iterable[object]]) -> str:
    """The text that `split_programme` takes apart again."""
    return "; ".join(filter(None, (" > ".join(map(str, stages)) for stages in games)))


def leads_to(earlier: Pattern, later: Pattern) -> bool:
    """Whether the later pattern is harder, and can be made only by way of the earlier."""

    def always_holds(whole: frozenset[int], part: frozenset[int]) -> bool:
        return all(any(cells & some == some for some in part) for cells in whole)

    first, second = earlier.sets, later.sets
    return always_holds(second, first) and not always_holds(first, second)


def _games(programme: ProgrammeLike) -> Sequence[Sequence[PatternLike]]:
    """Each game's stages, from any of the forms that a programme may be given in."""
    if isinstance(programme, str):
        return split_programme(programme)
    forms = "text, or a list of games that are each a pattern's name or a list of stages"
    games: list[Sequence[PatternLike]] = []
    for number, item in enumerate(check_items("programme", programme, forms, ordered=True), 1):
        if isinstance(item, str):
            games += split_programme(item)
        elif stages := check_items("programme", item, forms, ordered=True):
            games.append(cast("list[PatternLike]", stages))  # `read_pattern` checks each of them.
        else:
            raise InputError("programme", f"has no stage in game {number}. Add one, such as line.")
    return games


def _read_stage(stage: PatternLike, game: Game) -> Pattern:
    pattern = read_pattern(stage, game)
    if game == NINETY:
        winning_rows(pattern)  # It refuses any other pattern.
    return pattern


def read_programme(given: ProgrammeLike, game: Game) -> Programme:
    """A programme whose patterns fit the game, and in which each stage leads to the next."""
    games = _games(given)
    if not games:
        raise InputError("programme", "is empty. Add a game, such as line.")
    if (stages := sum(map(len, games))) > MAX_STAGES:
        raise InputError("programme", f"may have {MAX_STAGES} stages, not {stages:,}. Remove some.")
    try:
        programme = tuple(tuple(_read_stage(stage, game) for stage in one) for one in games)
    except InputError as error:
        raise InputError("programme", f"has a mistake: the pattern {error.problem}") from None
    for number, patterns in enumerate(programme, 1):
        for earlier, later in pairwise(patterns):
            if not leads_to(earlier, later):
                raise InputError(
                    "programme",
                    f"has {quote(str(later))} after {quote(str(earlier))} in game {number}, but "
                    "the one does not lead to the other. Make it a game of its own.",
                )
    return programme
