"""The event as the page sends it and stores it. docs/manual/stored-data.md gives the format."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, NotRequired, TypedDict

from pycalc.bingo.caller.cards_in_play import CardsInPlay, Run
from pycalc.bingo.caller.tool import CALLER
from pycalc.bingo.cards.calling import NightState, PlayedGame, Winner
from pycalc.bingo.cards.sets import Call
from pycalc.errors import InputError

MAX_GAMES = 200  # in one event, counting those that go round the programme again
MAX_WINNERS = 100  # in one game
MAX_NAME = 60  # characters


class StoredRun(TypedDict):
    """Cards that were handed out. `way` is "paper" or "phone"."""

    first: int
    last: int
    pages: int
    way: str


class StoredGame(TypedDict):
    """A `PlayedGame`. Each winner has the keys of a `Winner`."""

    stage: int
    calls: list[Call]
    winners: list[dict[str, Any]]
    revealed: NotRequired[list[Call]]


class Request(TypedDict):
    """The event, with the caller's field `texts`, and what the reader did.

    `value` is what was typed or the value of the button, and `name` is a winner's name. `random`
    is a large random number in hexadecimal. `options` names the tick boxes that are ticked.
    """

    texts: dict[str, str]
    runs: list[StoredRun]
    game: int
    games: list[StoredGame]
    title: NotRequired[str]
    do: NotRequired[str]
    value: NotRequired[str]
    name: NotRequired[str]
    random: NotRequired[str]
    options: NotRequired[list[str]]


class Options(NamedTuple):
    """The preferences of a device that change what is drawn, shown or said."""

    nicknames: bool = False
    skip_columns: bool = False
    listing: bool = False  # whether the list of all the calls is open


def read_options(request: Request) -> Options:
    """The options that a request names."""
    ticked = request.get("options", [])
    return Options(*(name.replace("_", "-") in ticked for name in Options._fields))


def _read_winner(stored: Mapping[str, Any]) -> Winner:
    return Winner(**{key: stored[key] for key in Winner._fields if key in stored})


def read_games(stored: Iterable[StoredGame]) -> tuple[PlayedGame, ...]:
    """The games that have been played."""
    return tuple(
        PlayedGame(
            game["stage"],
            tuple(game["calls"]),
            tuple(map(_read_winner, game["winners"])),
            tuple(game.get("revealed", ())),
        )
        for game in stored
    )


def write_games(games: Iterable[PlayedGame]) -> list[StoredGame]:
    """The games as they are to be stored."""
    written = []
    for game in games:
        winners = [winner._asdict() for winner in game.winners]
        stored: StoredGame = {"stage": game.stage, "calls": [*game.calls], "winners": winners}
        if game.revealed:
            stored["revealed"] = [*game.revealed]
        written.append(stored)
    return written


def read_name(typed: str) -> str:
    """A winner's name, which may be empty."""
    name = " ".join(typed.split())
    if len(name) > MAX_NAME:
        problem = f"may have {MAX_NAME} characters, not {len(name):,}. Shorten it."
        raise InputError("", f"A winner’s name {problem}")
    return name


@lru_cache(maxsize=1)  # Reading a thousand words again would take most of the time of a call.
def _set_up(texts: tuple[tuple[str, str], ...]) -> tuple[NightState, Run]:
    inputs = CALLER.read(dict(texts)).values
    return inputs.start(), Run(1, inputs.count, inputs.pages)


def open_event(request: Request) -> tuple[NightState, CardsInPlay]:
    """The night and its cards. If the texts cannot be played, the error names the field."""
    night, set_up = _set_up(tuple(request["texts"].items()))
    handed_out = tuple(
        Run(run["first"], run["last"], 1 if run["way"] == "phone" else run["pages"])
        for run in request["runs"]
    )
    night = replace(night, game=request["game"], games=read_games(request["games"]))
    return night, CardsInPlay(handed_out, set_up)
