"""How long a game of word bingo takes."""

from typing import NamedTuple

from pycalc.bingo.cards.sets import check_enough
from pycalc.bingo.cards.word_list import read_words
from pycalc.bingo.maths import words as maths
from pycalc.bingo.maths.games import MAX_SET_SIZE
from pycalc.bingo.maths.one_card import calls_until_win
from pycalc.bingo.maths.patterns import Pattern, read_pattern
from pycalc.bingo.shared import card_sets
from pycalc.bingo.shared.patterns import ends_by_call, phrase
from pycalc.bingo.words.inputs import WordBingoInputs
from pycalc.framework.calculator import Calculator
from pycalc.framework.code import call, program
from pycalc.framework.formula import Expression, Power, Step, Sum, choose
from pycalc.framework.kinds import CHANCE, COUNT, MEASURE, TEXT
from pycalc.framework.report import Chart, Column, Figure, Link, Report, Table, Value
from pycalc.framework.wording import decimal, percent, plural

_ALTERNATIVES = 5


class _Plan(NamedTuple):
    """A card and its pattern, and how the game goes."""

    pattern: Pattern
    game: maths.WordGame

    def miss(self, target: int) -> float:
        return abs(self.game.mean_calls - target)

    @property
    def card(self) -> str:
        card = self.pattern.game
        return f"{card.title} cards with a free centre" if card.free else f"{card.title} cards"


def _other_plans(words: int, *, players: int, prizes: int, target: int) -> list[_Plan]:
    """The usual games for these words that come nearest to the target, and are worth playing."""
    plans = (
        _Plan(pattern, maths.play_words(pattern, players=players, prizes=prizes))
        for pattern in maths.usual_games(words)
        if not maths.everyone_ties(pattern, players=players, prizes=prizes)
    )
    return sorted(plans, key=lambda plan: plan.miss(target))[:_ALTERNATIVES]


def _advice(words: int, best: int, best_mean: float, target: int) -> str:
    calls = plural(target, "call")
    if abs(best_mean - target) <= max(1, target / 10):
        change = "that number of words is best" if best == words else f"use {best:,} words"
        return f"For about {calls}, {change}."
    extreme = "shortest that is not one big tie" if best_mean > target else "longest"
    return (
        f"A game of {calls} is out of reach with this card and pattern: the {extreme} takes "
        f"{decimal(best_mean)} calls, with {best:,} words."
    )


def _working(plan: _Plan, *, players: int, prizes: int) -> list[Step]:
    card, game, median = plan.pattern.game, plan.game, plan.game.percentile(50)
    alone = calls_until_win(plan.pattern).at_most(median)
    over: Expression = ["1 − ", Power("(1 − p)", f"{players:,}")]
    if prizes > 1:
        ways = f"{choose(players, 'j')} × "
        term: Expression = [ways, Power("p", "j"), " × ", Power("(1 − p)", f"{players:,} − j")]
        over = Sum(f"j ≥ {prizes:,}", term)
    return [
        Step(
            f"A card holds {card.numbers} of the {card.balls:,} words. Find its chance of "
            f"{phrase(plan.pattern)} by a call, say call {median:,}:",
            ["p", percent(alone)],
        ),
        Step(
            f"The cards are independent, so the chance of at least {plural(prizes, 'winner')} "
            f"among {plural(players, 'player')} by then is:",
            ["P", over, percent(game.by_call[median])],
        ),
        Step(
            "Do the same for every call n. The game needs another call unless it is over, so the "
            "mean is:",
            [Sum("n", "(1 − P_n)"), decimal(game.mean_calls)],
        ),
    ]


def _tables(plan: _Plan, others: list[_Plan], target: int) -> list[Table]:
    by_call, words = plan.game.by_call, plan.pattern.game.balls
    over = percent(by_call[min(target, words)])
    caption = (
        f"The call that ends the game. The highlighted bars, to call {target:,}, add up to {over}."
    )

    def title(other: _Plan) -> str:
        card = other.pattern.game
        centre = ", free centre" if card.free else ""
        return f"{card.title}{centre}: {other.pattern.alternatives[0].title}"

    return [
        Table(
            "Every call",
            [
                Column("Call", COUNT),
                Column("Game over by then", CHANCE),
                Column("Game ends on that call", CHANCE),
            ],
            [*zip(range(words + 1), by_call, ends_by_call(by_call), strict=True)],
            mark=target,
            chart=Chart(caption, (2,), asked=range(target + 1), sets="target"),
        ),
        Table(
            f"Nearest to {plural(target, 'call')} with your {words:,} words",
            [
                Column("Card and pattern", TEXT),
                Column("Mean calls", MEASURE),
                Column("Tie", CHANCE),
            ],
            [(title(other), other.game.mean_calls, other.game.tie) for other in others],
            note="Games in which everyone often wins at once are left out.",
        ),
    ]


def _count_words(text: str, *, size: int, free: bool) -> int:
    words = read_words(text, "word_list").words
    check_enough(words, maths.word_card(words=maths.MAX_WORDS, size=size, free=free), "word_list")
    return len(words)


def _next_steps(card_set: card_sets.SetChoice, players: int, pattern: Pattern) -> list[Link]:
    if not card_set.words:
        return []
    plan = {"count": str(min(players, MAX_SET_SIZE)), "programme": str(pattern)}
    return [
        card_set.link("Print the cards", "bingo-print", plan),
        card_set.link("Call this game", "bingo-caller", plan),
    ]


def compute(inputs: WordBingoInputs) -> Report:
    players, prizes, target = inputs.players, inputs.prizes, inputs.target
    words, size, free = inputs.words, inputs.size, inputs.free
    if inputs.word_list:
        words = _count_words(inputs.word_list, size=size, free=free)
    wanted = read_pattern(inputs.pattern, maths.word_card(words=words, size=size, free=free))
    plan = _Plan(wanted, maths.play_words(wanted, players=players, prizes=prizes))
    game, warnings = plan.game, [*card_sets.word_warnings(inputs.word_list)]
    best, best_mean = maths.best_words(wanted, target=target, players=players, prizes=prizes)
    others = _other_plans(words, players=players, prizes=prizes, target=target)
    advice = _advice(words, best, best_mean, target)
    if is_futile := maths.everyone_ties(wanted, players=players, prizes=prizes):
        warnings.append("With so few words, everyone wins on the same call too often. Add words.")
    if others and (is_futile or others[0].miss(target) < plan.miss(target)):
        nearest = others[0]
        advice += (
            f" Or keep your {words:,}, and play for {phrase(nearest.pattern)} on {nearest.card}: "
            f"{decimal(nearest.game.mean_calls)} calls."
        )
    minutes = game.mean_calls * inputs.seconds / 60
    pace = f"on average, or about {plural(max(round(minutes), 1), 'minute')}"
    group = {"players": players, "prizes": prizes}
    source = call("word_bingo", words=words, size=size, free=free, pattern=str(wanted), **group)
    return Report(
        answer=f"With {words:,} words and {plural(players, 'player')}, a game for {phrase(wanted)} "
        f"takes {decimal(game.mean_calls)} calls on average. {advice}",
        values={
            "mean_calls": Value("Mean calls", game.mean_calls, MEASURE, pace),
            "mean_minutes": Value(
                "Mean minutes", minutes, MEASURE, f"at {inputs.seconds} s a word"
            ),
            "best_words": Value(
                f"Words that come nearest to {plural(target, 'call')}",
                best,
                COUNT,
                f"a mean of {decimal(best_mean)}",
            ),
            "tie": Value("More winners than prizes", game.tie, CHANCE),
            "median_calls": Value("Median calls", game.percentile(50), COUNT),
            "long_game": Value("95% of games end by call", game.percentile(95), COUNT),
        },
        unit="call",
        figures=[
            Figure("best_words", f"come nearest to {plural(target, 'call')}", "word"),
            Figure("tie", "of games end in a tie for a prize"),
            Figure("long_game", "is enough for 95% of games", "call"),
        ],
        warnings=warnings,
        working=_working(plan, players=players, prizes=prizes),
        assumptions=[
            "Each card is a random choice and order of the words, each word is called once, and "
            "nobody misses one."
        ],
        tables=_tables(plan, others, target),
        next_steps=_next_steps(
            card_sets.SetChoice("words", "", free, inputs.word_list, size),
            players,
            wanted,
        ),
        python=program("game.mean_calls", game=source),
    )


CALCULATOR = Calculator(
    name="word-bingo",
    summary="How many calls a classroom or party game takes, and how many words to use.",
    inputs=WordBingoInputs,
    presets={
        "A class": "words=24&players=30&size=5&prizes=1&target=15",
        "Small children": "words=12&players=8&size=3&prizes=2&target=6",
        "Three prizes": "words=40&players=25&size=5&prizes=3&target=20",
        "Party blackout": "words=40&players=25&size=5&pattern=blackout&target=30",
    },
    compute=compute,
)
