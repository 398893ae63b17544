"""The decorator, and the calculator that is made from a function which it has marked."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import make_dataclass
from enum import Enum
from fractions import Fraction
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar, get_type_hints, overload
from urllib.parse import urlencode

from pycalc.errors import InputError, describe_error
from pycalc.framework.calculator import Calculator
from pycalc.framework.formula import Step
from pycalc.framework.functions.hints import DeclarationError, as_text, field_for, in_words
from pycalc.framework.functions.results import find_mistake, report_of, with_full_stop
from pycalc.framework.report import Report

Function = TypeVar("Function", bound=Callable[..., object])
Presets: TypeAlias = Mapping[str, Mapping[str, object]]

_MARK = "_pycalc_options"
_COMMAND_FLAGS = ("json", "csv", "help")


class FunctionError(Exception):
    """An author's function went wrong. The message has the error, and the line that raised it."""


class _Options(NamedTuple):
    name: str
    presets: Presets
    opens_on_preset: bool


@overload
def calculator(function: Function, /) -> Function: ...
@overload
def calculator(
    *, name: str = "", presets: Presets | None = None, opens_on_preset: bool = False
) -> Callable[[Function], Function]: ...
def calculator(
    function: Function | None = None,
    /,
    *,
    name: str = "",
    presets: Presets | None = None,
    opens_on_preset: bool = False,
) -> Function | Callable[[Function], Function]:
    """Mark a typed function as a calculator, for a page or for `pycalc run`.

    The form comes from its type hints and defaults, and the summary from its docstring. Its `name`
    is the function's, with dashes, unless you give another. `presets` has the arguments for each
    example's button. The page opens on the defaults, or with `opens_on_preset` on the first preset.
    The function itself is unchanged.

    >>> from fractions import Fraction
    >>> @calculator(presets={"Two dice": {"dice": 2}})
    ... def any_six(dice: int = 4) -> Fraction:
    ...     "The chance of at least one six."
    ...     return 1 - Fraction(5, 6) ** dice
    >>> any_six(2)
    Fraction(11, 36)
    """

    def mark(marked: Function) -> Function:
        own_name = name or marked.__name__.strip("_").replace("_", "-")
        setattr(marked, _MARK, _Options(own_name, presets or {}, opens_on_preset))
        return marked

    return mark if function is None else mark(function)


def calculator_name(thing: object) -> str | None:
    """The name of the calculator that a function is marked as, if it is."""
    options = inspect.getattr_static(thing, _MARK, None)
    return options.name if isinstance(options, _Options) else None


def _default(parameter: inspect.Parameter, presets: Presets) -> object:
    if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        raise DeclarationError("takes any number of values. Give each input its own parameter.")
    if parameter.name in _COMMAND_FLAGS:
        raise DeclarationError("has the name of one of the command's own flags. Rename it.")
    if parameter.default is not parameter.empty:
        return parameter.default
    for preset in presets.values():
        if parameter.name in preset:
            return preset[parameter.name]
    raise DeclarationError("needs a default, so that the page has an example to show.")


def _input_class(function: Callable[..., object], presets: Presets) -> type:
    """A class with an attribute and a field for each of the function's parameters."""
    try:
        hints = get_type_hints(function, include_extras=True)
    except NameError as error:
        raise DeclarationError(f"A type hint cannot be read: {error}.") from None
    attributes = []
    for name, parameter in inspect.signature(function).parameters.items():
        try:
            default = _default(parameter, presets)
            field = field_for(name, hints.get(name, type(default)), default)
        except DeclarationError as error:
            raise DeclarationError(f"The parameter {name} {error}") from None
        attributes.append((name, Annotated[object, field]))
    return make_dataclass("Inputs", attributes, frozen=True, eq=False, repr=False)


def _paragraphs(function: Callable[..., object]) -> list[str]:
    """The docstring's paragraphs, each on one line, without its examples or marks for code."""
    paragraphs = (inspect.getdoc(function) or "").replace("`", "").split("\n\n")
    return [" ".join(text.split()) for text in paragraphs if text.strip() and ">>>" not in text]


def _call(function: Callable[..., object], inputs: object) -> object:
    parameters = inspect.signature(function).parameters.values()
    positional = [getattr(inputs, p.name) for p in parameters if p.kind is p.POSITIONAL_ONLY]
    named = {p.name: getattr(inputs, p.name) for p in parameters if p.kind is not p.POSITIONAL_ONLY}
    return function(*positional, **named)


def _program(function: Callable[..., object], inputs: object) -> str:
    """Python that calls an author's function with these inputs."""
    imports, arguments = {(function.__module__, function.__name__)}, []
    for name, parameter in inspect.signature(function).parameters.items():
        value = getattr(inputs, name)
        if isinstance(value, Enum | Fraction):
            imports.add((type(value).__module__, type(value).__name__))
        written = f"{type(value).__name__}.{value.name}" if isinstance(value, Enum) else repr(value)
        is_positional = parameter.kind is parameter.POSITIONAL_ONLY
        arguments.append(written if is_positional else f"{name}={written}")
    lines = [f"from {module} import {name}" for module, name in sorted(imports)]
    return "\n".join([*lines, "", f"print({function.__name__}({', '.join(arguments)}))"])


def _authors_report(function: Callable[..., object], inputs: object, summary: str) -> Report:
    """An author's `ValueError` is a message for the reader. Any other error is the author's bug."""
    try:
        report = report_of(_call(function, inputs), summary)
        mistake = find_mistake(report)
    except InputError:
        raise
    except ValueError as error:
        message = str(error) or "These inputs cannot be used. Change one."
        raise InputError("", with_full_stop(message)) from None
    except (Exception, SystemExit) as error:
        raise FunctionError(describe_error(error, function.__module__)) from error
    if mistake:
        raise FunctionError(mistake)
    return report._replace(
        working=report.working or [Step(words) for words in _paragraphs(function)[1:]],
        python=report.python or _program(function, inputs),
    )


def calculator_of(function: Callable[..., object], file: str = "") -> Calculator[Any]:
    """The calculator for a marked function. `file` is given if that is an author's and not ours."""
    options: _Options = getattr(function, _MARK)
    summary = [*_paragraphs(function), f"{in_words(function.__name__)}."][0]

    def compute(inputs: object) -> Report:
        if file:
            return _authors_report(function, inputs, summary)
        return report_of(_call(function, inputs), summary)

    return Calculator(
        name=options.name,
        summary=summary,
        inputs=_input_class(function, options.presets),
        presets={
            label: urlencode({n.replace("_", "-"): as_text(v) for n, v in arguments.items()})
            for label, arguments in options.presets.items()
        },
        opens_on_defaults=not (options.opens_on_preset and options.presets),
        compute=compute,
        file=file,
    )
