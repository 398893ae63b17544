"""Whether a printed card has won."""

from dataclasses import replace

from pycalc.bingo.claims import judge, read_calls
from pycalc.bingo.packs import MAX_PACK
from pycalc.bingo.patterns import read_pattern
from pycalc.bingo.word_list import MAX_WORDS_TEXT
from pycalc.calculators.core.calculator import Calculator, Work
from pycalc.calculators.core.cards import ShownCards
from pycalc.calculators.core.code import call, program
from pycalc.calculators.core.fields import MORE, Field, Whole
from pycalc.calculators.core.formula import Step
from pycalc.calculators.core.kinds import COUNT, TEXT
from pycalc.calculators.core.report import Column, Report, Table, Value
from pycalc.calculators.parts import packs
from pycalc.calculators.parts.bingo import PATTERN, phrase
from pycalc.wording import plural


def compute(
    *,
    game: str,
    card: int,
    words: str | None,
    size: str,
    set: str,  # noqa: A002 - the field has this name
    pattern: str,
    called: str,
    free: bool,
    title: str,
) -> Work:
    inputs = packs.PackInputs(game, set, free, words, size)
    pack = inputs.open()
    wanted, calls = read_pattern(pattern, pack.game), read_calls(called, pack)
    claim = judge(pack, (yield from pack.deal(card))[-1], wanted, calls)
    aside = "to go" if claim.to_go else "to go: it has won"
    values = {"to_go": Value("Calls that it lacks", claim.to_go, COUNT, aside)}
    if claim.won_on is not None:
        values["won_on"] = Value("Won on call", claim.won_on, COUNT)
    asked = {"card": card, "pattern": str(wanted), "called": called or " "}
    return Report(
        answer=packs.verdict(pack, claim, wanted, len(calls)),
        values=values,
        warnings=[*packs.word_warnings(words)],
        working=[
            Step(f"Deal {pack.noun} {card:,} again from the set’s name, just as it was printed."),
            Step(f"Mark your {plural(len(calls), 'call')} on it."),
            Step(
                f"Try each of the {plural(len(wanted.sets), 'way')} to make {phrase(wanted)}. The "
                "earliest, or else the nearest, is ringed."
            ),
        ],
        assumptions=["The game, the set, the free centre and any words are as they were printed."],
        tables=[
            Table(
                "Its best way to win",
                [Column("Cell", TEXT), Column("Came on call", COUNT)],
                [
                    (pack.announce(one), calls.index(one) + 1 if one in calls else "not yet")
                    for one in claim.best
                ],
            )
        ],
        cards=ShownCards(pack, [claim.card], title, marked=calls, ringed=claim.best),
        python=program("claim.to_go", claim=call("bingo_check", **inputs.arguments, **asked)),
    )


CALCULATOR = Calculator(
    name="bingo-check",
    summary="Whether a printed card has won and on which call, or what it lacks.",
    fields=[
        packs.GAME,
        Whole("card", "Card number", "1", low=1, high=MAX_PACK),
        packs.WORDS,
        packs.SIZE,
        packs.SET,
        PATTERN,
        Field("called", "Calls so far", longest=MAX_WORDS_TEXT, hint="In order, with commas."),
        packs.FREE,
        replace(packs.TITLE, section=MORE),
    ],
    presets={
        "A true claim": "card=7&pattern=line&called=8, 60, 58, 33, 27, 71, 75, 22, 45",
        "A false one": "card=8&pattern=line&called=8, 60, 58, 33, 27, 71, 75, 22, 45",
    },
    compute=compute,
    archive="bingo",
)
