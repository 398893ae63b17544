"""What the word planner says both of one game and of a whole programme."""

from pycalc.bingo.words.inputs import WordBingoInputs
from pycalc.framework.kinds import COUNT, MEASURE
from pycalc.framework.report import Value
from pycalc.framework.wording import decimal, plural

EVERYONE_TIES = "With so few words, everyone wins on the same call too often. Add words."
FAIR_PLAY = (
    "Each card is a random choice and order of the words, each word is called once, and nobody "
    "misses one."
)


def words_advice(
    words: int, best: int, best_mean: float, target: int, *, is_programme: bool = False
) -> str:
    """How many words to use for a target number of calls."""
    calls = plural(target, "call")
    if abs(best_mean - target) <= max(1, target / 10):
        change = "that number of words is best" if best == words else f"use {best:,} words"
        return f"For about {calls}, {change}."
    extreme = "shortest that is not one big tie" if best_mean > target else "longest"
    nearest = f"{decimal(best_mean)} calls, with {best:,} words"
    if is_programme:
        return f"A total of {calls} is out of reach with these games. The nearest is {nearest}."
    return (
        f"A game of {calls} is out of reach with this card and pattern: the {extreme} takes "
        f"{nearest}."
    )


def length_values(
    inputs: WordBingoInputs, calls: float, best: int, best_mean: float
) -> dict[str, Value]:
    """The mean calls and minutes, and the number of words that comes nearest to the target."""
    minutes = calls * inputs.seconds / 60
    pace = f"on average, or about {plural(max(round(minutes), 1), 'minute')}"
    nearest = f"Words that come nearest to {plural(inputs.target, 'call')}"
    return {
        "mean_calls": Value("Mean calls", calls, MEASURE, pace),
        "mean_minutes": Value("Mean minutes", minutes, MEASURE, f"at {inputs.seconds} s a word"),
        "best_words": Value(nearest, best, COUNT, f"a mean of {decimal(best_mean)}"),
    }
