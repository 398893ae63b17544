"""The form of the room calculator."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from pycalc.bingo.maths.room import MAX_CARDS
from pycalc.bingo.room import tables
from pycalc.bingo.room.question import PLAYING, Ask
from pycalc.bingo.shared.patterns import (
    CALLS,
    FREE,
    GAME,
    PATTERN,
    STRIPS,
)
from pycalc.errors import InputError
from pycalc.framework.fields import Choice
from pycalc.framework.number_fields import Whole

_MINE = Whole(
    "My cards",
    "1",
    high=MAX_CARDS,
    shown={"ask": ("", *PLAYING)},
    labels=("game", {"90": "My tickets"}),
)


def infer_ask(typed: Mapping[str, str]) -> dict[str, str]:
    """Someone who has no cards is running the game, and is advised on a jackpot."""
    with suppress(InputError):
        if _MINE.read(typed.get("mine", _MINE.default))[0] == 0:
            return {"ask": Ask.JACKPOT}
    return {}


@dataclass(frozen=True)
class RoomInputs:
    """Each field's checked value."""

    game: Annotated[str, GAME]
    pattern: Annotated[str, PATTERN]
    cards: Annotated[
        int,
        Whole(
            "All cards in play",
            "50",
            low=1,
            high=MAX_CARDS,
            labels=("game", {"90": "All tickets in play"}),
        ),
    ]
    mine: Annotated[int, _MINE]
    ask: Annotated[
        Ask,
        Choice(
            "Call limit",
            Ask.WIN.value,
            inferred=True,
            convert=Ask,
            options={
                Ask.WIN: "None",
                Ask.WIN_BY_CALL: "By a set call",
                Ask.LENGTH: "None",
                Ask.BY_CALL: "By a set call",
                Ask.JACKPOT: "Help me choose",
            },
            groups={
                "I am playing": PLAYING,
                "I run the game": (Ask.LENGTH, Ask.BY_CALL, Ask.JACKPOT),
            },
        ),
    ]
    calls: Annotated[int, replace(CALLS, shown={"ask": (Ask.WIN_BY_CALL, Ask.BY_CALL)})]
    jackpot: Annotated[
        int,
        Whole(
            "Pay out 1 game in",
            "10",
            low=1,
            high=tables.RAREST_JACKPOT,
            shown={"ask": (Ask.JACKPOT,)},
        ),
    ]
    strips: Annotated[bool, STRIPS]
    free: Annotated[bool, FREE]
