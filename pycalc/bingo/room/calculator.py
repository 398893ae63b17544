"""The first win in a room of cards."""

from fractions import Fraction

from pycalc.bingo.maths.games import find_game
from pycalc.bingo.maths.patterns import read_pattern
from pycalc.bingo.maths.room import independent_cards, play_room, win_by_call
from pycalc.bingo.maths.strips import STRIP
from pycalc.bingo.room import sentences, tables
from pycalc.bingo.room.first_estimate import first_estimate
from pycalc.bingo.room.inputs import RoomInputs, infer_ask
from pycalc.bingo.room.question import PLAYING, Ask, RoomQuestion
from pycalc.bingo.shared.patterns import (
    check_calls,
    pattern_arguments,
)
from pycalc.errors import InputError
from pycalc.framework.calculator import Calculator, Work
from pycalc.framework.code import call, program
from pycalc.framework.kinds import CHANCE, COUNT, MEASURE, TEXT
from pycalc.framework.report import Column, Figure, Report, Table, Value

_WINNERS = ("1", "2", "3", "4 or more")
_HEADLINES = {
    Ask.WIN: "my_chance",
    Ask.WIN_BY_CALL: "my_by_call",
    Ask.LENGTH: "mean_calls",
    Ask.BY_CALL: "by_call",
    Ask.JACKPOT: "jackpot_limit",
}


def _values(question: RoomQuestion) -> dict[str, Value]:
    room, calls, noun, playing = question.room, question.calls, question.noun, question.is_playing
    share = Fraction(question.mine, question.cards)
    values = {
        "my_chance": Value("I win or share the game", room.my_chance, CHANCE, listed=playing),
        "my_share": Value("My expected share", share, CHANCE, "of the prize", listed=playing),
    }
    if question.my_by_call is not None:
        label = f"I have it by call {calls}, first or not"
        values["my_by_call"] = Value(label, question.my_by_call, CHANCE, listed=playing)
    values |= {
        "by_call": Value(f"Someone has won by call {calls}", room.by_call[calls], CHANCE),
        "jackpot_limit": Value(
            f"Call limit for a 1 in {question.jackpot:,} jackpot",
            question.limit,
            COUNT,
            f"won {sentences.how_often(question)}",
            listed=question.ask is Ask.JACKPOT,
        ),
        "mean_calls": Value("Mean calls in a game", room.mean_calls, MEASURE),
        "median_calls": Value("Median calls", question.percentile(50), COUNT),
        "short_game": Value("5% of games end by call", question.percentile(5), COUNT),
        "long_game": Value("95% of games end by call", question.percentile(95), COUNT),
        "mean_winners": Value(f"Mean winning {noun}s", room.mean_winners, MEASURE),
        "sole_winner": Value(f"Just one {noun} wins", room.winners[0], CHANCE),
        "tie": Value("The game is tied", tables.tied(room), CHANCE),
        "independent": Value(
            f"If {noun}s were independent", question.usual[calls], CHANCE, f"by call {calls}"
        ),
    }
    headline = _HEADLINES[question.ask]
    return {headline: values[headline]} | values


def _figures(question: RoomQuestion) -> list[Figure]:
    typical = Figure("median_calls", "in a typical game", "call")
    tied = Figure("tie", "of games are tied")
    if question.ask is Ask.WIN:
        return [typical, tied, Figure("my_share", "of the prize is yours, on average")]
    if question.ask is Ask.WIN_BY_CALL:
        someone = Figure("by_call", f"that anyone has it by call {question.calls}")
        return [someone, Figure("my_chance", "that you win, with no limit"), typical]
    return [typical, Figure("long_game", "is enough for 95% of games", "call"), tied]


def _python(question: RoomQuestion, game: str) -> str:
    asked = pattern_arguments(game, question.pattern)
    if question.ask is Ask.WIN_BY_CALL:
        if question.mine == 1:
            return program(f"wait.at_most({question.calls})", wait=call("bingo_pattern", **asked))
        if question.strips and question.mine % STRIP:
            return ""  # The library's rooms have only whole strips.
        mine = call("bingo_room", **asked, cards=question.mine, strips=question.strips or None)
        return program(f"my_cards.by_call[{question.calls}]", my_cards=mine)
    headline = {
        Ask.WIN: "room.my_chance",
        Ask.LENGTH: "room.mean_calls",
        Ask.BY_CALL: f"room.by_call[{question.calls}]",
        Ask.JACKPOT: f"room.call_limit({question.jackpot})",
    }[question.ask]
    held = question.mine if question.is_playing else None
    room = {"cards": question.cards, "mine": held, "strips": question.strips or None}
    return program(headline, room=call("bingo_room", **asked, **room))


def compute(inputs: RoomInputs) -> Work:
    cards, mine, calls, jackpot = inputs.cards, inputs.mine, inputs.calls, inputs.jackpot
    wanted = read_pattern(inputs.pattern, find_game(inputs.game, free=inputs.free))
    asked, strips = inputs.ask, inputs.strips
    check_calls(calls, wanted)
    if asked in PLAYING and not mine:
        raise InputError("mine", "must be at least 1 if you are playing. Enter your cards.")
    playing = play_room(wanted, cards=cards, mine=mine, strips=strips)
    yield first_estimate(asked, wanted, cards=cards, mine=mine, calls=calls, jackpot=jackpot)
    room = yield from playing
    my_by_call = (yield from win_by_call(wanted, mine, calls, strips=strips)) if mine else None
    usual = independent_cards(wanted, cards)
    question = RoomQuestion(
        ask=asked,
        pattern=wanted,
        cards=cards,
        mine=mine,
        calls=calls,
        jackpot=jackpot,
        room=room,
        usual=usual,
        my_by_call=my_by_call,
        strips=strips,
    )
    values = _values(question)
    report = Report(
        answer=sentences.answer(question, values[_HEADLINES[asked]]),
        values=values,
        unit="call" if asked in (Ask.LENGTH, Ask.JACKPOT) else "",
        figures=_figures(question),
        working=sentences.working(question),
        assumptions=sentences.assumptions(question),
        tables=[
            tables.every_call(question),
            tables.jackpots(room, jackpot),
            Table(
                f"How many {question.noun}s win together",
                [Column(f"Winning {question.noun}s", TEXT), Column("Chance", CHANCE)],
                list(zip(_WINNERS, room.winners, strict=True)),
            ),
        ],
        python=_python(question, inputs.game),
    )
    if not question.is_simulated:
        return report
    yield report
    return report._replace(tables=[*report.tables, (yield from tables.three_prizes(question))])


CALCULATOR = Calculator(
    name="bingo-room",
    summary="How long a game lasts, how often it is shared, and your chance against the room.",
    inputs=RoomInputs,
    presets={
        "A hall": "game=75&pattern=line&cards=50&mine=6&calls=20&ask=win",
        "My jackpot": "game=75&pattern=blackout&cards=120&mine=6&calls=55&ask=win-by-call",
        "Set a limit": "game=75&pattern=blackout&cards=200&mine=0&calls=58&ask=jackpot",
        "90-ball": "game=90&pattern=full-house&cards=600&mine=6&strips=yes&calls=50&ask=win",
        "Lotería": "game=loteria&pattern=line&cards=20&mine=2&calls=15&ask=win",
    },
    compute=compute,
    infer=infer_ask,
)
