"""A timetable for a whole night of bingo."""

from collections.abc import Iterator
from functools import partial

from pycalc.bingo.cards.sets import PRINTED_GAMES
from pycalc.bingo.maths.games import find_game
from pycalc.bingo.maths.night import NIGHT_GAMES, Night, check_cards, games_that_fit, simulate_night
from pycalc.bingo.maths.programme import join_programme, read_programme
from pycalc.bingo.night import tables
from pycalc.bingo.night.inputs import NightInputs
from pycalc.bingo.night.tables import Pace
from pycalc.bingo.shared.patterns import game_argument
from pycalc.errors import InputError
from pycalc.framework.calculator import Calculator, Work
from pycalc.framework.code import call, program
from pycalc.framework.formula import Over, Step
from pycalc.framework.kinds import COUNT, MEASURE, show
from pycalc.framework.report import Figure, Link, Report, Value
from pycalc.framework.wording import decimal, money, plural, whole


def _values(inputs: NightInputs, night: Night, pace: Pace) -> dict[str, Value]:
    minutes = night.minutes(pace.seconds, pace.check_minutes, pace.break_minutes)
    values = {
        "mean_minutes": Value("Mean length in minutes", minutes, MEASURE, style=whole),
        "mean_calls": Value("Mean calls in all", night.mean_calls, MEASURE),
        "spare_prizes": Value("Spare prizes for ties", night.spare_prizes, COUNT, "simulated"),
    }
    if inputs.available is not None:
        left = inputs.available - pace.break_minutes
        fit = games_that_fit(night, left, pace.seconds, pace.check_minutes)
        values["games_that_fit"] = Value("Games that fit", fit, COUNT, "simulated")
    if inputs.price.amount or inputs.prizes.amount:
        takings = inputs.price.amount * inputs.players * inputs.cards_each
        style = partial(money, symbol=inputs.price.symbol or inputs.prizes.symbol)
        balance = takings - inputs.prizes.amount
        key, label = ("profit", "Takings less prizes") if balance >= 0 else ("loss", "Loss")
        values["takings"] = Value("Takings", takings, MEASURE, style=style)
        values[key] = Value(label, abs(balance), MEASURE, style=style)
    return values


def _figures(values: dict[str, Value], inputs: NightInputs) -> list[Figure]:
    every = [
        Figure("spare_prizes", "cover the ties on 95% of nights", "spare prize"),
        Figure("games_that_fit", f"will fit in {plural(inputs.available or 0, 'minute')}", "game"),
        Figure("profit", "is left after prizes"),
        Figure("loss", "is lost after prizes"),
    ]
    return [figure for figure in every if figure.value in values]


def _working(night: Night, pace: Pace, minutes: Value) -> list[Step]:
    stages, calls = sum(map(len, night.games)), decimal(night.mean_calls)
    pauses = f" + {stages} × {decimal(pace.check_minutes)} + {decimal(pace.break_minutes)}"
    return [
        Step(
            f"Play {NIGHT_GAMES:,} games for each pattern. A game lasts until its last stage is "
            "won, so add the mean calls of those stages:",
            ["calls", show(night.mean_calls, MEASURE)],
        ),
        Step(
            "Turn the calls into minutes, and add the checking of each stage and the break:",
            [[Over(f"{calls} × {decimal(pace.seconds)}", "60"), pauses], minutes.text],
        ),
    ]


def _next_steps(inputs: NightInputs, cards: int, programme: str) -> Iterator[Link]:
    if inputs.game in PRINTED_GAMES:
        texts = {"game": inputs.game, "count": str(cards), "programme": programme}
        if inputs.game == "75":
            texts["free"] = "yes" if inputs.free else "no"
        yield Link("Print the cards", "bingo-print", texts, {})
        yield Link("Call this night", "bingo-caller", texts, {})


def compute(inputs: NightInputs) -> Work:
    cards = check_cards(inputs.players, inputs.cards_each)
    programme = read_programme(inputs.programme, find_game(inputs.game, free=inputs.free))
    if inputs.seconds < 1:
        raise InputError("seconds", "must be at least 1. Give the time from one call to the next.")
    if len({inputs.price.symbol, inputs.prizes.symbol} - {""}) > 1:
        fix = f"Give both in {inputs.price.symbol}."
        raise InputError("prizes", f"must be in the same money as the price of a card. {fix}")
    written = join_programme(programme)
    night = yield from simulate_night(programme, cards, strips=inputs.strips)
    times = inputs.seconds, inputs.check_minutes, inputs.break_minutes
    pace, stages = Pace(inputs.start, *map(float, times)), sum(map(len, programme))
    if len(programme) == 1 and pace.break_minutes:
        warnings = ["The time includes a break, though there is one game. Change that under Times."]
    else:
        warnings = []
    values = _values(inputs, night, pace)
    early, usual, late = (
        pace.clock(pace.minutes(calls, stages) + pace.break_minutes)
        for calls in (night.percentile(5), night.mean_calls, night.percentile(95))
    )
    source = call(
        "bingo_night",
        game=game_argument(inputs.game),
        players=inputs.players,
        cards_each=inputs.cards_each,
        programme=written,
        free=False if inputs.game == "75" and not inputs.free else None,
        strips=inputs.strips or None,
    )
    length = (
        f"night.minutes(seconds={pace.seconds}, check_minutes={pace.check_minutes}, "
        f"break_minutes={pace.break_minutes})"
    )
    noun = find_game(inputs.game).noun
    return Report(
        answer=f"With {plural(cards, noun)} and {plural(len(programme), 'game')}, you finish at "
        f"about {usual}. Nine nights in ten end from {early} to {late}.",
        values=values,
        unit="minute",
        warnings=warnings,
        figures=_figures(values, inputs),
        working=_working(night, pace, values["mean_minutes"]),
        assumptions=[
            f"Every {noun} plays every game, and each win is claimed at once. A tie takes no "
            "longer to check, and each tied winner gets a prize.",
            f"It is simulated, with {NIGHT_GAMES:,} games from a fixed seed, so a link repeats it. "
            "Likely calls cover nine games in ten.",
        ],
        tables=[
            tables.timetable(night, programme, pace),
            tables.ties(night, programme),
        ],
        next_steps=[*_next_steps(inputs, cards, written)],
        python=program(length, night=source),
    )


CALCULATOR = Calculator(
    name="bingo-night",
    summary="A timetable for a night of games, with its ties, spare prizes and takings.",
    inputs=NightInputs,
    presets={
        "US charity night": "game=75&players=60&cards-each=3&seconds=12&price=$5&prizes=$400"
        "&available=120&programme=line; four-corners; postage-stamp; x; line > two-lines; "
        "crazy-t; line; frame > blackout",
        "UK ten-game book": "game=90&strips=yes&players=50&cards-each=6&seconds=5&check-minutes=1"
        "&price=£1.50&prizes=£300&programme=" + "; ".join(["line > two-lines > full-house"] * 10),
        "Family evening": "game=75&players=6&cards-each=2&seconds=15&check-minutes=1"
        "&break-minutes=0&start=18:00&programme=line; four-corners; line > blackout",
    },
    compute=compute,
)
