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

# Each style, and the numbers that it can write.
_STYLES: dict[str, tuple[Style, str]] = {
    "one-in": (wording.one_in, "a chance"),
    "odds": (wording.odds, "an exact chance"),
    "fraction": (wording.fraction, "an exact number"),
    "rough": (wording.rough, "a number"),
    "digits": (wording.digits, "a number"),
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
    write, needs = _STYLES[style]
    is_exact, is_chance = isinstance(number, int | Fraction), 0 <= number <= 1
    if ("exact" in needs and not is_exact) or ("chance" in needs and not is_chance):
        raise InputError("style", f"{style} needs {needs}, and {name} is not one. Leave it out.")
    return write(Fraction(number) if is_exact else number)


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
