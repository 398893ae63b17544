"""Numbers in prose, computed at build time by the calculators themselves."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from pycalc.errors import InputError
from pycalc.framework import registry, wording
from pycalc.framework.calculator import Calculator
from pycalc.framework.kinds import Style
from pycalc.framework.report import Report, Value
from pycalc.framework.tool import read_query
from pycalc.jobs import run_to_end

_STYLES: dict[str, Style] = {
    "one-in": wording.one_in,
    "odds": wording.odds,
    "fraction": wording.fraction,
    "rough": wording.rough,
    "digits": wording.digits,
}


class Example(NamedTuple):
    """A calculator, its inputs, and their report."""

    calculator: Calculator[Any]
    texts: Mapping[str, str]
    report: Report


@lru_cache(maxsize=256)
def example(address: str) -> Example:
    """The result of a link such as `draw-by-turn?deck=52`. With no inputs, of its first preset."""
    path, _, query = address.partition("?")
    calculator = registry.load(PurePosixPath(path).stem)
    inputs = calculator.read(read_query(query or next(iter(calculator.presets.values()))))
    return Example(calculator, inputs.texts, run_to_end(calculator.work(inputs.values)))


def _value(source: str, name: str, links: Mapping[str, str]) -> Value:
    values = example(links.get(source.lower(), source)).report.values
    if name not in values:
        raise InputError("value", f"{name} is not one of: {', '.join(values)}.")
    return values[name]


def figure(words: list[str], links: Mapping[str, str]) -> str:
    """The text of `SOURCE VALUE`, `SOURCE VALUE STYLE`, or the ratio `SOURCE VALUE / SOURCE VALUE`.

    A source is an address, or the label of one of the page's `links`.
    """
    match words:
        case [source, name]:
            return _value(source, name, links).text
        case [source, name, style] if style in _STYLES:
            return _STYLES[style](_value(source, name, links).number)
        case [source, name, "/", other, other_name]:
            top, bottom = _value(source, name, links), _value(other, other_name, links)
            return wording.decimal(Fraction(top.number) / Fraction(bottom.number))
    raise InputError(
        "figure", f"needs a source, a value, and perhaps one of: {', '.join(_STYLES)}."
    )
