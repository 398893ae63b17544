"""Numbers in prose, computed at build time by the calculators themselves."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from pycalc.errors import InputError
from pycalc.framework import registry, wording
from pycalc.framework.calculator import Calculator
from pycalc.framework.functions.calculator import FunctionError
from pycalc.framework.kinds import Style
from pycalc.framework.report import Report, Value
from pycalc.framework.tool import Tool, read_query
from pycalc.framework.wording import Number
from pycalc.jobs import run_to_end
from pycalc.site.cache import BuildError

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
def worked_example(calculator: Calculator[Any], query: str) -> Example:
    """A calculator's result for some inputs, which are written as in an address."""
    inputs, texts = calculator.read(read_query(query))
    try:
        return Example(calculator, texts, run_to_end(calculator.work(inputs)))
    except FunctionError as error:
        where = f"{calculator.name} in {calculator.file}"
        raise BuildError(f"{where} went wrong for {query or 'its defaults'}. {error}") from None


def tool_at(address: str) -> Tool[Any]:
    """The tool that an address or a link to its page names."""
    return registry.load_tool(PurePosixPath(address.partition("?")[0]).stem)


def example(address: str) -> Example:
    """The result of a link such as `my-page?people=30`. With no inputs, it is the usual example."""
    calculator = registry.load(tool_at(address).name)
    return worked_example(calculator, address.partition("?")[2] or calculator.example)


def _value(source: str, name: str, links: Mapping[str, str]) -> Value:
    values = example(links.get(source.lower(), source)).report.values
    if name not in values:
        raise InputError("value", f"{name} is not one of: {', '.join(values)}.")
    return values[name]


def _number(source: str, name: str, links: Mapping[str, str]) -> Number:
    number = _value(source, name, links).number
    if isinstance(number, str):
        raise InputError("value", f"{name} is text, so it takes no style and makes no ratio.")
    return number


def _styled(number: Number, name: str, style: str) -> str:
    is_exact = isinstance(number, int | Fraction)
    if style in ("one-in", "odds") and not 0 <= number <= 1:
        raise InputError("style", f"{style} needs a chance, and {name} is not one. Leave it out.")
    if style in ("odds", "fraction") and not is_exact:
        raise InputError(
            "style", f"{style} needs an exact number, and {name} is not one. Leave it out."
        )
    return _STYLES[style](Fraction(number) if is_exact else number)


def figure(words: list[str], links: Mapping[str, str]) -> str:
    """The text of `SOURCE VALUE`, `SOURCE VALUE STYLE`, or the ratio `SOURCE VALUE / SOURCE VALUE`.

    A source is an address, or the label of one of the page's `links`.
    """
    match words:
        case [source, name]:
            return _value(source, name, links).text
        case [source, name, style] if style in _STYLES:
            return _styled(_number(source, name, links), name, style)
        case [source, name, "/", other, other_name]:
            top, bottom = _number(source, name, links), _number(other, other_name, links)
            if not bottom:
                raise InputError("ratio", f"divides by {other_name}, which is 0. Use other inputs.")
            return wording.decimal(Fraction(top) / Fraction(bottom))
    raise InputError(
        "figure", f"needs a source, a value, and perhaps one of: {', '.join(_STYLES)}."
    )
