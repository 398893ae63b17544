"""The caller as a tool, with the fields that set up its night."""

from dataclasses import dataclass, replace
from typing import Annotated

from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.maths.programme import NINETY_STAGES, USUAL_STAGES, join_programme, read_programme
from pycalc.bingo.shared import card_sets
from pycalc.framework.fields import Field
from pycalc.framework.tool import Tool


@dataclass(frozen=True)
class CallerInputs:
    """Each field's checked value."""

    game: Annotated[str, card_sets.GAME]
    count: Annotated[int, replace(card_sets.COUNT, label="Cards in play")]
    words: Annotated[str | None, card_sets.WORDS]
    size: Annotated[int, card_sets.SIZE]
    set: Annotated[
        str,
        replace(
            card_sets.SET, hint="As it is printed on your cards. It is needed only to check them."
        ),
    ]
    programme: Annotated[
        str,
        Field(
            "Games",
            join_programme([USUAL_STAGES]),
            defaults=("game", {"90": join_programme([NINETY_STAGES]), "words": "line"}),
            longest=8_000,
            hint="Put ; between games, and > between the stages of one.",
        ),
    ]
    free: Annotated[bool, card_sets.FREE]

    def start(self) -> NightState:
        """The night, before its first call."""
        card_set = card_sets.SetChoice(self.game, self.set, self.free, self.words, self.size).open()
        return NightState(card_set, self.count, read_programme(self.programme, card_set.game))


CALLER = Tool(
    name="bingo-caller",
    summary="Draws the balls or the words, keeps the board, and checks claims.",
    inputs=CallerInputs,
    element="pycalc.bingo.caller.view:element",
    actions={"step": "pycalc.bingo.caller.steps:step"},
)
