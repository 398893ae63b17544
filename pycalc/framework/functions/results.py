"""From whatever a function returns to a report."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction

from pycalc.framework import wording
from pycalc.framework.formula import Step
from pycalc.framework.functions.hints import as_text, in_words
from pycalc.framework.kinds import CHANCE, COUNT, TEXT, ValueKind
from pycalc.framework.report import Chart, Column, Figure, Report, Table, Value, measure, total
from pycalc.probability.distribution import Distribution

_MOST_FIGURES = 3


def with_full_stop(words: str) -> str:
    """Words as a whole sentence, so that the page's next sentence does not run on from them."""
    return words if words.endswith((".", "!", "?")) else f"{words}."


def _value(label: str, result: object) -> Value:
    if result is None:
        return Value(label, "No answer", TEXT)
    if isinstance(result, bool | Enum):
        return Value(label, wording.sentence_case(as_text(result).replace("-", " ")), TEXT)
    if isinstance(result, int):
        return total(label, result)
    if isinstance(result, Fraction) and 0 <= result <= 1:
        return Value(label, result, CHANCE)
    if isinstance(result, Fraction | Decimal | float) and wording.to_decimal(result).is_finite():
        return measure(label, result)
    if isinstance(result, list | tuple | range | Iterator):
        return Value(label, ", ".join(_value("", item).text for item in result), TEXT)
    return Value(label, str(result), TEXT)


def _table(title: str, chances: Distribution) -> Table:
    labels = ("Exactly", "At most", "At least")
    return Table(
        title,
        [Column("Outcome", COUNT), *(Column(label, CHANCE) for label in labels)],
        chances.table(chances.outcomes),
        mark=chances.mode,
        chart=Chart(f"The likeliest outcome is {chances.mode:,}."),
    )


def _summary_values(chances: Distribution) -> dict[str, Value]:
    return {
        "mean": measure("Mean", chances.mean),
        "median": total("Median", chances.median),
        "mode": total("Likeliest outcome", chances.mode),
        "standard_deviation": measure("Standard deviation", chances.standard_deviation),
    }


def _named_parts(result: object) -> dict[str, object] | None:
    """The parts of a mapping, a named tuple or a dataclass. Anything else is a single value."""
    if isinstance(result, Mapping):
        return {
            as_text(name) if isinstance(name, Enum) else str(name): part
            for name, part in result.items()
        }
    if isinstance(result, tuple) and hasattr(result, "_asdict"):
        return dict(result._asdict())
    if is_dataclass(result):
        names = (field.name for field in fields(result) if not field.name.startswith("_"))
        return {name: getattr(result, name) for name in names}
    return None


def _named_values(parts: Mapping[str, object]) -> Iterator[tuple[str, Value]]:
    for name, part in parts.items():
        if isinstance(part, Distribution):
            yield name, measure(f"{in_words(name)}, on average", part.mean)
        else:
            yield name, part if isinstance(part, Value) else _value(in_words(name), part)


def _with_named_values(summary: str, values: dict[str, Value], tables: list[Table]) -> Report:
    """The first value is the headline, and the next few stand beside it."""
    names = [*values]
    headline = "".join(f" {values[name].label}: {values[name].text}." for name in names[:1])
    figures = [Figure(name, values[name].label) for name in names[1 : 1 + _MOST_FIGURES]]
    return Report(answer=summary + headline, values=values, figures=figures, tables=tables)


def report_of(result: object, summary: str) -> Report:
    """The report for a function's result. `summary` is the sentence that says what it is."""
    if isinstance(result, Report):
        return result._replace(values=dict(_named_values(result.values)))
    if isinstance(result, Distribution):
        tables = [_table("Every outcome", result)]
        return _with_named_values(summary, _summary_values(result), tables)
    if not isinstance(result, Value) and (parts := _named_parts(result)) is not None:
        tables = [
            _table(in_words(name), part)
            for name, part in parts.items()
            if isinstance(part, Distribution)
        ]
        return _with_named_values(summary, dict(_named_values(parts)), tables)
    value = result if isinstance(result, Value) else _value("Result", result)
    lead = summary if summary.endswith("?") else f"{summary.removesuffix('.')}:"
    return Report(answer=with_full_stop(f"{lead} {value.text}"), values={"result": value})


def _is_showable(cell: object, kind: ValueKind) -> bool:
    if cell is None or isinstance(cell, str):
        return True
    if not isinstance(cell, int | float | Fraction | Decimal):
        return False
    return wording.to_decimal(cell).is_finite() and (kind is not COUNT or cell == int(cell))


def _table_mistake(table: Table) -> str | None:
    if not all(isinstance(column, Column) for column in table.columns):
        return "must each be a pycalc.Column"
    for row in table.rows:
        if len(row) != len(table.columns):
            return "must each have one cell in every row"
        for cell, column in zip(row, table.columns, strict=True):
            if not _is_showable(cell, column.kind):
                return f"include {column.label}, which cannot show {cell!r}"
    return None


def find_mistake(report: Report) -> str | None:
    """Why a report could not be shown, if its author has put it together wrongly."""
    for name, value in report.values.items():
        if value.number is None or not _is_showable(value.number, value.kind):
            return (
                f"The value {name} in its report is {value.number!r}, which does not suit its kind."
            )
    for figure in report.figures:
        if figure.value not in report.values:
            return f"Its report has a figure for {figure.value}, which is not one of its values."
    if not all(isinstance(step, Step) for step in report.working):
        return "Each step of its report's working must be a pycalc.Step."
    for table in report.tables:
        if mistake := _table_mistake(table):
            return f"The columns of its table {table.title} {mistake}."
    return None
