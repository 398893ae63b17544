"""Numbered bingo cards to print."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pycalc.bingo.cards.sets import BingoCard, CardSet
from pycalc.bingo.maths.games import NINETY
from pycalc.bingo.maths.programme import split_programme
from pycalc.bingo.maths.strips import STRIP
from pycalc.bingo.shared import card_sets
from pycalc.bingo.shared.sheet_layout import layout
from pycalc.bingo.shared.sheets import CardsAttachment
from pycalc.bingo.shared.shown_cards import Paper, ShownCards
from pycalc.errors import quote
from pycalc.framework.calculator import Calculator, Work
from pycalc.framework.code import call, program
from pycalc.framework.fields import MORE, Choice, Field
from pycalc.framework.formula import Step
from pycalc.framework.kinds import COUNT, TEXT
from pycalc.framework.report import Column, Report, Table, Value
from pycalc.framework.wording import plural, whole

_PAPERS = {"a4": "A4", "letter": "Letter"}
_SMALL_TYPE = 8  # points


@dataclass(frozen=True)
class PrintInputs:
    """Each field's checked value."""

    game: Annotated[str, card_sets.GAME]
    count: Annotated[int, card_sets.COUNT]
    words: Annotated[str | None, card_sets.WORDS]
    size: Annotated[int, card_sets.SIZE]
    per_sheet: Annotated[
        int,
        Choice(
            "On a sheet",
            "4",
            options={n: n for n in ("1", "2", "4", "6")},
            convert=int,
            defaults=("game", {"90": "6"}),
        ),
    ]
    paper: Annotated[str, Choice("Paper", "a4", options=_PAPERS)]
    set: Annotated[str, card_sets.SET]
    title: Annotated[str, card_sets.TITLE]
    free: Annotated[bool, card_sets.FREE]
    programme: Annotated[str, Field("Games for the caller", section=MORE, longest=8_000)]


def _table(card_set: CardSet, cards: tuple[BingoCard, ...]) -> Table:
    rows = [Column(f"Row {row + 1}", TEXT) for row in range(card_set.game.rows)]
    return Table(
        f"Every {card_set.noun}",
        [Column(card_set.noun.capitalize(), COUNT), *rows],
        [
            (card.number, *(", ".join(str(cell) for cell in row if cell) for row in card.rows))
            for card in cards
        ],
    )


def _working(card_set: CardSet) -> list[Step]:
    fill = "Each column takes its numbers at random from its own range."
    if card_set.words:
        taken = f"{card_set.game.numbers} of your {len(card_set.words):,} words"
        fill = f"Each card takes {taken} at random."
    elif card_set.game == NINETY:
        fill = "Each strip of six shares out all 90 numbers at random, with five to a row."
    return [
        Step(
            f"The set’s name and a {card_set.noun}’s number are hashed, to give its random choices."
        ),
        Step(fill),
        Step(
            f"A {card_set.noun} that holds just what an earlier one does is dealt again. If there "
            "are too few words for that, cards differ in their order."
        ),
    ]


def _warnings(shown: ShownCards, paper: Paper) -> Iterator[str]:
    card_set, points = shown.card_set, layout(shown, paper).points
    if card_set.game == NINETY and len(shown.cards) % STRIP:
        yield f"The last strip is cut short. Whole strips come in {STRIP}s."
    smallest = min(card_set.words, key=points, default="")
    if smallest and points(smallest) < _SMALL_TYPE:
        yield (
            f"{quote(smallest)} will be in small type, of about {whole(points(smallest))} points. "
            "For larger, put fewer cards on a sheet, or choose a smaller card size."
        )


def _reuse(programme: str) -> str:
    games = len(split_programme(programme))
    advice = f" They serve all {games} games, so use counters, or print a copy for each game."
    return advice if games > 1 else ""


def compute(inputs: PrintInputs) -> Work:
    count, programme = inputs.count, inputs.programme
    chosen = card_sets.SetChoice(inputs.game, inputs.set, inputs.free, inputs.words, inputs.size)
    card_set = chosen.open()
    cards = yield from card_set.deal(count)
    sheets, page = -(-count // inputs.per_sheet), Paper(inputs.paper, inputs.per_sheet)
    shown = ShownCards(card_set, cards, inputs.title, page)
    plan = {"count": str(count)} | ({"programme": programme} if programme else {})
    return Report(
        answer=f"Set {card_set.name} has {plural(count, card_set.noun)}, on "
        f"{plural(sheets, 'sheet')} of {_PAPERS[inputs.paper]}. A call sheet comes with them."
        f"{_reuse(programme)}",
        values={
            "count": Value(f"{card_set.noun.capitalize()}s", count, COUNT, "all different"),
            "sheets": Value("Sheets, before the call sheet", sheets, COUNT),
        },
        unit=card_set.noun,
        warnings=[*card_sets.word_warnings(inputs.words), *_warnings(shown, page)],
        working=_working(card_set),
        assumptions=[
            "The same game, set and number always give the same card. For new cards, choose "
            "another name. Changing the words or the free centre changes every card."
        ],
        tables=[_table(card_set, cards)],
        attachment=CardsAttachment(shown),
        next_steps=[chosen.link("Call this set", "bingo-caller", plan)],
        python=program("len(cards)", cards=call("bingo_print", **chosen.arguments, count=count)),
    )


CALCULATOR = Calculator(
    name="bingo-print",
    summary="Numbered bingo cards, 90-ball strips or word cards, ready to print.",
    inputs=PrintInputs,
    presets={
        "75-ball": "game=75&count=24&set=A",
        "90-ball strips": "game=90&count=60&set=A",
        "Words": "game=words&size=3&count=12&set=FARM&title=On the farm"
        "&words=cow, pig, hen, goat, sheep, duck, horse, barn, tractor, hay, pond, scarecrow",
        "30-ball": "game=30&count=36&set=A&per-sheet=6",
    },
    compute=compute,
    prints=True,
)
