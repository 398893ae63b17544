"""The one error that bad input raises, and the checks that every game shares."""

from collections.abc import Iterable


class InputError(ValueError):
    """A set-up that cannot be answered. The message names the field and the fix.

    `field` is the argument at fault, and `problem` is the rest of the sentence.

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
        return f"{self.field} {self.problem}"


def check_range(field: str, value: int, low: int, high: int, fix: str = "") -> None:
    """Refuse anything but a whole number from `low` to `high`."""
    if not isinstance(value, int) or isinstance(value, bool):
        raise InputError(field, f"must be a whole number, not {quote(repr(value))}.")
    if not low <= value <= high:
        shown = f"{value:,}" if abs(value) < 10**30 else "a number that long"
        rule = f"{low:,}" if low == high else f"between {low:,} and {high:,}"
        raise InputError(field, f"must be {rule}, not {shown}. {fix}".rstrip())


def check_switch(field: str, value: object) -> None:
    """Refuse anything but a bool: the text "no" would count as true."""
    if not isinstance(value, bool):
        raise InputError(field, f"must be True or False, not {quote(repr(value))}.")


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
