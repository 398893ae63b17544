"""A programme as text, taken apart and put together without checking it against a game."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from pycalc.bingo.maths.games import BINGO_GAMES
from pycalc.bingo.maths.patterns import read_pattern
from pycalc.errors import InputError

# As in CSV, a quotation mark inside quoted text is written twice.
_QUOTED = r'"(?:[^"]|"")*"'
_PIECE_AND_MARK = re.compile(rf"((?:\sfor\s+{_QUOTED}|.)*?)(->|[→>;,\n]|\Z)", re.IGNORECASE)
_LIMIT_AFTER_PRIZE = re.compile(r"(.+) in (\d+)(?: calls)?", re.IGNORECASE)
_NEXT_STAGE = ("->", "→", ">")


class StageText(NamedTuple):
    """The parts of `blackout in 58 for $1,000`. The limit and the prize may be empty."""

    pattern: str
    limit: str = ""
    prize: str = ""

    def __str__(self) -> str:
        text = f"{self.pattern} in {self.limit}" if self.limit else self.pattern
        if not self.prize:
            return text
        plain = f"{text} for {self.prize}"
        # A prize with an odd quotation mark could pair it with one in a later stage.
        if '"' not in self.prize and split_stages(plain) == [[self]]:
            return plain
        escaped = self.prize.replace('"', '""')
        return f'{text} for "{escaped}"'


def _partition(text: str, word: str) -> tuple[str, str]:
    """What comes before and after the first use of a word."""
    before, *after = re.split(rf" {word}(?: |$)", text, maxsplit=1, flags=re.IGNORECASE)
    return before, "".join(after)


def split_stage(text: str) -> StageText:
    """A stage's pattern, limit and prize. The limit may also be written after the prize."""
    rule, prize = _partition(" ".join(text.split()), "for")
    pattern, limit = _partition(rule, "in")
    if not limit and (late := _LIMIT_AFTER_PRIZE.fullmatch(prize)):
        prize, limit = late.groups()
    if re.fullmatch(_QUOTED, prize):
        prize = prize[1:-1].replace('""', '"').strip()
    return StageText(pattern, re.sub(r"(?i)(?<=\d) calls$", "", limit), prize)


def _starts_with_pattern(text: str) -> bool:
    for game in BINGO_GAMES.values():
        with suppress(InputError):
            read_pattern(split_stage(text).pattern, game)
            return True
    return False


def split_programme(text: str) -> list[list[str]]:
    """The texts of each game's stages, in `line; line > blackout`.

    A comma ends a game too, but in a prize it does so only if a pattern comes next.
    """
    games: list[list[str]] = [[]]
    in_prize = False
    for piece, mark in _PIECE_AND_MARK.findall(text):
        if in_prize and piece.strip() and not _starts_with_pattern(piece):
            games.pop()  # The comma before this piece did not end the game after all.
            games[-1][-1] += f",{piece.rstrip()}"
        elif piece.strip():
            games[-1].append(piece.strip())
        in_prize = mark == "," and bool(games[-1] and split_stage(games[-1][-1]).prize)
        if mark not in _NEXT_STAGE:
            games.append([])
    return [game for game in games if game]


def split_stages(text: str) -> list[list[StageText]]:
    """The parts of every stage of every game."""
    return [[*map(split_stage, game)] for game in split_programme(text)]


def join_programme(games: Iterable[Iterable[object]]) -> str:
    """The text that `split_programme` takes apart again."""
    return "; ".join(filter(None, (" > ".join(map(str, stages)) for stages in games)))
