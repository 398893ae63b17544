"""From a parameter's type hint and default to its field."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, replace
from enum import Enum
from fractions import Fraction
from math import ceil, floor, isinf
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pycalc.framework.fields import Choice, Field, Switch
from pycalc.framework.number_fields import Bound, Real, Whole
from pycalc.framework.wording import sentence_case


class DeclarationError(Exception):
    """A function that cannot be made into a calculator. The message tells its author why."""


@dataclass(frozen=True)
class Range:
    """The least and the most that a number may be. Either may be left out.

    It goes in a type hint, as in `people: Annotated[int, Range(1, 366)]`. While an optional whole
    number is empty, its buttons start from the value of the parameter that it `follows`.
    """

    low: Bound = None
    high: Bound = None
    _: KW_ONLY
    follows: str = ""


@dataclass(frozen=True)
class Label:
    """What the form calls a parameter, with any `hint` below it and its `symbol` in a formula.

    It goes in a type hint, as in `people: Annotated[int, Label("People in the room")]`.
    """

    text: str
    _: KW_ONLY
    hint: str = ""
    symbol: str = ""


def in_words(name: str) -> str:
    """A Python name as a label: `cards_drawn` gives "Cards drawn". A lone letter keeps its case."""
    return name if len(name) == 1 else sentence_case(name.replace("_", " ").strip())


def as_text(value: object) -> str:
    """A Python value as a reader would type it in its field."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Enum):
        return value.name.lower().replace("_", "-")
    return "" if value is None else str(value)


def _unwrap(hint: Any) -> tuple[Any, list[object], bool]:  # noqa: ANN401 - hints have no type
    """A hint's plain type, whatever `Annotated` adds to it, and whether it allows None."""
    if get_origin(hint) is Annotated:
        inner, *extras = get_args(hint)
        plain, more, is_optional = _unwrap(inner)
        return plain, [*more, *extras], is_optional
    others = [member for member in get_args(hint) if member is not NoneType]
    if get_origin(hint) in (Union, UnionType) and len(others) == 1:
        plain, extras, _ = _unwrap(others[0])
        return plain, extras, True
    return hint, [], False


def _choice(values: Mapping[object, str], *, is_optional: bool) -> Choice:
    """A menu of Python values, each with its label."""
    labels = {None: "None", **values} if is_optional else values
    by_text = {as_text(value): value for value in labels}
    options = {as_text(value): label for value, label in labels.items()}
    return Choice("", options=options, convert=by_text.__getitem__)


def _number(plain: type, limits: Range) -> Field:
    low, high = (
        None if isinstance(end, float) and isinf(end) else end for end in (limits.low, limits.high)
    )
    if low is not None and high is not None and low > high:
        raise DeclarationError(f"has a Range that starts at {low}, above its end at {high}.")
    if plain is not int:
        return Real("", low=low, high=high, exact=plain is Fraction)
    return Whole(
        "",
        low=None if low is None else ceil(low),
        high=None if high is None else floor(high),
        follows=limits.follows.replace("_", "-"),
    )


def _unlabelled(plain: Any, limits: Range | None, *, is_optional: bool) -> Field:  # noqa: ANN401
    if plain in (int, float, Fraction):
        return _number(plain, limits or Range())
    if limits:
        raise DeclarationError("has a Range, which is only for an int, a float or a Fraction.")
    if plain is str:
        return Field("")
    if plain is bool:
        return _choice({True: "Yes", False: "No"}, is_optional=True) if is_optional else Switch("")
    if get_origin(plain) is Literal:
        labels = {value: as_text(value) or "None" for value in get_args(plain)}
        return _choice(labels, is_optional=is_optional)
    if isinstance(plain, type) and issubclass(plain, Enum):
        labels = {member: in_words(member.name.lower()) for member in plain}
        return _choice(labels, is_optional=is_optional)
    raise DeclarationError(
        f"has the type {getattr(plain, '__name__', plain)}, for which there is no field. Use int, "
        "float, Fraction, bool, str, a Literal or an Enum."
    )


def field_for(name: str, hint: object, default: object) -> Field:
    """The field for a parameter. Plain text in `Annotated` serves as a `Label`."""
    plain, extras, is_optional = _unwrap(hint)
    is_optional = is_optional or default is None
    label, limits = Label(in_words(name)), None
    for extra in extras:
        if isinstance(extra, Range):
            limits = extra
        elif isinstance(extra, Label | str):
            label = Label(extra) if isinstance(extra, str) else extra
    return replace(
        _unlabelled(plain, limits, is_optional=is_optional),
        label=label.text,
        default=as_text(default),
        hint=label.hint,
        symbol=label.symbol,
        optional=is_optional,
    )
