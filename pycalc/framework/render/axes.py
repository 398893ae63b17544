"""A chart's axes: where a value goes, and where the labels go."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from math import ceil, floor, log10
from typing import NamedTuple

from pycalc.framework import wording


class Axis(NamedTuple):
    """`place` takes a value to a percentage of the plot, from its left or its top."""

    place: Callable[[float], float]
    ticks: list[tuple[float, str]]


def _step(span: float, most: int) -> float:
    """A round step that cuts a span into no more than `most` parts."""
    power = 10.0 ** floor(log10(span / most))
    return next(size * power for size in (1, 2, 5, 10) if span / (size * power) <= most + 1e-9)


def _rising(bottom: float, top: float, step: float, label: Callable[[float], str]) -> Axis:
    first, last = floor(bottom / step + 1e-9), ceil(top / step - 1e-9)
    ticks = [(n * step, label(n * step)) for n in range(first, last + 1)]
    return Axis(lambda value: 100 - 100 * (value - first * step) / (step * (last - first)), ticks)


def log_axis(top: float) -> Axis:
    """An upright axis whose values are powers of ten."""
    top = max(top, 1)
    return _rising(0, top, max(_step(top, 4), 1), lambda power: f"10{wording.raised(round(power))}")


def linear_axis(bottom: float, top: float, *, percent: bool) -> Axis:
    """An upright axis that holds these two values, and 0."""

    def label(value: float) -> str:
        shown = Decimal(f"{value * (100 if percent else 1):.3g}")
        digits = f"{shown:e}" if 0 < shown < Decimal("0.001") else f"{shown:,f}"
        return f"{digits}%" if percent else digits

    bottom, top = min(bottom, 0), max(top, 0)
    top = top if top - bottom > 1e-300 else 1
    return _rising(bottom, top, _step(top - bottom, 4), label)


def _across(first: float, last: float, gap: float, ticks: list[tuple[float, str]]) -> Axis:
    low, span = first - gap / 2, last - first + gap
    return Axis(lambda value: 100 * (value - low) / span, ticks)


def count_axis(first: int, last: int, gap: int) -> Axis:
    """A level axis of whole numbers, with room at its ends for bars that stand `gap` apart."""
    if last > 1_000_000:
        most_labels = 2
    elif last >= 10_000:
        most_labels = 4
    else:
        most_labels = 8
    step = max(int(_step(max(last - first, 1), most_labels)), 1)
    labelled = range(ceil(first / step) * step, last + 1, step)
    return _across(first, last, gap, [(n, wording.count(n)) for n in labelled])


def name_axis(names: Sequence[str]) -> Axis:
    """A level axis with a name at 0, at 1, and so on."""
    return _across(0, len(names) - 1, 1, list(enumerate(names)))
