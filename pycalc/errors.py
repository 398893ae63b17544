"""The one error that bad input raises, and the checks that every game shares.

Each check gives back the value in its plain Python form, and callers go on with that.
"""

import re
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from operator import index
from typing import SupportsIndex
from unicodedata import normalize


class InputError(ValueError):
    """A set-up that cannot be answered. The message names the field and the fix.

    `field` is the argument at fault, and `problem` is the rest of the sentence. If no one argument
    is at fault, `field` is empty.

    >>> from pycalc import draw_by_turn
    >>> draw_by_turn(deck=52, turn=53)
    Traceback (most recent call last):
    pycalc.errors.InputError: turn must be between 0 and 52, not 53. Change it or the deck size.
    """

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.field} {self.problem}" if self.field else self.problem


def _wrong_type(field: str, wanted: str, value: object) -> InputError:
    shown = "a number that long" if isinstance(value, int) and abs(value) > 10**30 else repr(value)
    return InputError(field, f"must be {wanted}, not {quote(shown)}.")


def check_whole(field: str, value: object) -> int:
    """Any true integer, such as NumPy's, as a Python `int`, which cannot overflow."""
    if type(value) is int:  # Testing for a protocol takes longer than a simple answer does.
        return value
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        with suppress(TypeError):  # An array has `__index__`, but only one number can use it.
            return int(index(value))
    raise _wrong_type(field, "a whole number", value)


def check_range(field: str, value: object, low: int, high: int, fix: str = "") -> int:
    """A whole number from `low` to `high`."""
    number = check_whole(field, value)
    if not low <= number <= high:
        shown = f"{number:,}" if abs(number) < 10**30 else "a number that long"
        rule = f"{low:,}" if low == high else f"between {low:,} and {high:,}"
        raise InputError(field, f"must be {rule}, not {shown}. {fix}".rstrip())
    return number


def check_number(field: str, value: object) -> Fraction:
    """Any finite number, whole or not, as an exact fraction."""
    if isinstance(value, Fraction | Decimal | float):
        with suppress(ValueError, OverflowError):  # Not a number, or infinite.
            return Fraction(value)
    with suppress(InputError):
        return Fraction(check_whole(field, value))
    raise _wrong_type(field, "a number", value)


def check_switch(field: str, value: object) -> bool:
    """True or False, or 1 or 0. Nothing else will do: the text "no" would count as true."""
    if isinstance(value, Hashable) and value in {False, True}:
        return bool(value)
    raise _wrong_type(field, "True or False", value)


def check_text(field: str, value: object) -> str:
    """A string."""
    if not isinstance(value, str):
        raise _wrong_type(field, "text", value)
    return value


def check_choice(field: str, value: object, titles: Mapping[str, str]) -> str:
    """The name that `value` stands for, whatever its case or accents. Its title will do too."""

    def letters(text: str) -> str:
        return re.sub(r"[\s_\u0300-\u036f-]", "", normalize("NFKD", text.casefold()))

    known = f"one of {', '.join(titles)}"
    if not isinstance(value, str):
        with suppress(InputError):  # Bingo games are named by numbers.
            if str(number := check_range(field, value, 0, 1_000)) in titles:
                return str(number)
        raise _wrong_type(field, known, value)
    for name, title in titles.items():
        if letters(value) in (letters(name), letters(title)):
            return name
    raise InputError(field, f"must be {known}, not {quote(value)}.")


def quote(text: str) -> str:
    """A reader's text, made short and printable enough for a message."""
    text = "".join(char if char.isprintable() else " " for char in text[:200]).strip()
    return f"“{text}”" if len(text) <= 60 else f"“{text[:57]}…”"


def nearest(text: str, names: Iterable[str]) -> str | None:
    """The name that `text` was most likely meant to be, if any is close."""
    from difflib import get_close_matches  # noqa: PLC0415 - slow to load, and only errors need it

    known = {name.casefold(): name for name in names}
    typed = text.casefold()[:200]
    close = get_close_matches(typed, known, n=1) or [key for key in known if typed in key.split()]
    return known[close[0]] if close else None


def describe_error(error: BaseException, module: str = "") -> str:
    """An unexpected error and the last line that was run, in `module` if that is given."""
    lines, frame = [], error.__traceback__
    while frame:
        lines.append((frame.tb_frame.f_globals.get("__name__", ""), frame.tb_lineno))
        frame = frame.tb_next
    lines = [line for line in lines if not module or line[0] == module]
    where = "".join(f" ({name.replace('.', '/')}.py, line {number})" for name, number in lines[-1:])
    return f"{type(error).__name__}: {error}{where}"
