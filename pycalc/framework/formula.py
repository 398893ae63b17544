"""A step of the working: a sentence, and a formula with the reader's numbers in it.

An expression is text such as `C(52, 5) × 4`, one of the shapes below, or a list of expressions
that follow one another. The page typesets it, and the command writes it on one line.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Expression: TypeAlias = "str | Over | Power | Sum | Root | list[Expression]"

# A rounded result starts with words such as "about". In a formula, these signs replace them.
_RELATIONS = {"about ": "≈", "more than ": ">", "less than ": "<", "at most ": "≤"}


class Over(NamedTuple):
    """A fraction."""

    top: Expression
    bottom: Expression


class Power(NamedTuple):
    """A base, with any brackets that it needs, and its exponent."""

    base: Expression
    exponent: str


class Sum(NamedTuple):
    """A sum of `term` over what `over` says, such as `k ≥ 2`."""

    over: str
    term: Expression


class Root(NamedTuple):
    """A square root."""

    of: Expression


def choose(size: int | str, chosen: int | str) -> str:
    """The ways to choose, written as the pages write it."""
    size, chosen = (part if isinstance(part, str) else f"{part:,}" for part in (size, chosen))
    return f"C({size}, {chosen})"


def _bracketed(expression: Expression) -> str:
    text = as_text(expression)
    is_one_thing = " " not in text or (text.startswith("C(") and text.index(")") == len(text) - 1)
    return text if is_one_thing else f"({text})"


def as_text(expression: Expression) -> str:
    """An expression on one line.

    >>> as_text(["1 − ", Over("3 × 4", Power("5", "2"))])
    '1 − (3 × 4)/5^2'
    """
    match expression:
        case Over(top, bottom):
            return f"{_bracketed(top)}/{_bracketed(bottom)}"
        case Power(base, exponent):
            return f"{as_text(base)}^{_bracketed(exponent)}"
        case Sum(over, term):
            return f"Σ[{over}] {as_text(term)}"
        case Root(of):
            return f"√({as_text(of)})"
        case str():
            return expression
        case _:
            return "".join(map(as_text, expression))


class Step(NamedTuple):
    """A step of the working: some `words`, and the `sides` of a formula such as "a = b = c"."""

    words: str
    sides: Sequence[Expression] = ()

    def related(self) -> list[Expression]:
        """The sides, each after the first led by its sign."""
        sides: list[Expression] = [*self.sides[:1]]
        for side in self.sides[1:]:
            words = next(
                (w for w in _RELATIONS if isinstance(side, str) and side.startswith(w)), ""
            )
            rest = side.removeprefix(words) if isinstance(side, str) else side
            sides.append([f"{_RELATIONS.get(words, '=')} ", rest])
        return sides

    def __str__(self) -> str:
        if not self.sides:
            return self.words
        return f"{self.words} {' '.join(map(as_text, self.related()))}."
