"""The calculators. Each module here declares one as `CALCULATOR`, and is found by its name."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from pycalc.errors import InputError, nearest, quote
from pycalc.framework.calculator import Calculator


@cache
def names() -> tuple[str, ...]:
    """Every calculator's name."""
    return tuple(sorted(m.name.replace("_", "-") for m in iter_modules(__path__) if not m.ispkg))


def load(name: str) -> Calculator:
    """A calculator, imported when it is first needed."""
    if name not in names():
        guess = nearest(name, names())
        fix = f"Did you mean {guess}?" if guess else f"Choose one of: {', '.join(names())}."
        raise InputError("calculator", f"{quote(name)} does not exist. {fix}")
    calculator: Calculator = import_module(f"{__name__}.{name.replace('-', '_')}").CALCULATOR
    return calculator
