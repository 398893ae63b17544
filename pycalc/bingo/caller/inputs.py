"""The fields that set up the caller."""

from collections.abc import Mapping
from dataclasses import replace

from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.maths.programme import NINETY_STAGES, USUAL_STAGES, join_programme, read_programme
from pycalc.bingo.shared import card_sets
from pycalc.framework.calculator import read_fields
from pycalc.framework.fields import Field

FIELDS = [
    card_sets.GAME,
    replace(card_sets.COUNT, label="Cards in play"),
    card_sets.WORDS,
    card_sets.SIZE,
    replace(card_sets.SET, hint="As it is printed on your cards. It is needed only to check them."),
    Field(
        "programme",
        "Games",
        join_programme([USUAL_STAGES]),
        defaults=("game", {"90": join_programme([NINETY_STAGES]), "words": "line"}),
        longest=8_000,
        hint="Put ; between games, and > between the stages of one.",
    ),
    card_sets.FREE,
]


def set_up(typed: Mapping[str, str]) -> tuple[NightState, dict[str, str]]:
    """The start of a night, and the plain texts that give it again."""
    texts = read_fields(FIELDS, typed).texts
    free, size = texts.get("free") == "yes", texts.get("size", "5")
    card_set = card_sets.SetInputs(
        texts["game"], texts["set"], free, texts.get("words"), size
    ).open()
    programme = read_programme(texts["programme"], card_set.game)
    return NightState(card_set, int(texts["count"]), programme), texts
