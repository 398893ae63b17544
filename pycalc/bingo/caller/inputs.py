"""The fields that set up the caller."""

from collections.abc import Mapping
from dataclasses import replace

from pycalc.bingo.calling import Calling
from pycalc.bingo.programme import NINETY_STAGES, USUAL_STAGES, join_programme, read_programme
from pycalc.calculators.core.calculator import read_fields
from pycalc.calculators.core.fields import Field
from pycalc.calculators.parts import packs

FIELDS = [
    packs.GAME,
    replace(packs.COUNT, label="Cards in play"),
    packs.WORDS,
    packs.SIZE,
    replace(packs.SET, hint="As it is printed on your cards. It is needed only to check them."),
    Field(
        "programme",
        "Games",
        join_programme([USUAL_STAGES]),
        defaults=("game", {"90": join_programme([NINETY_STAGES]), "words": "line"}),
        longest=8_000,
        hint="Put ; between games, and > between the stages of one.",
    ),
    packs.FREE,
]


def set_up(typed: Mapping[str, str]) -> tuple[Calling, dict[str, str]]:
    """The start of a night, and the plain texts that give it again."""
    texts = read_fields(FIELDS, typed).texts
    free, size = texts.get("free") == "yes", texts.get("size", "5")
    pack = packs.PackInputs(texts["game"], texts["set"], free, texts.get("words"), size).open()
    programme = read_programme(texts["programme"], pack.game)
    return Calling(pack, int(texts["count"]), programme), texts
