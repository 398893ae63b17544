"""A report for programs: JSON, and CSV of its main table or of everything."""

import csv
import io
import json
import sys
from collections.abc import Iterable, Mapping
from fractions import Fraction

from pycalc.framework import wording
from pycalc.framework.kinds import ONE_IN, Cell
from pycalc.framework.report import Column, Report, Table, Value
from pycalc.framework.wording import Number
from pycalc.probability.distribution import SHOWN, short_of_one
from pycalc.probability.estimate import TINY, Estimate


def _as_float(number: Number) -> float | None:
    """None where a float would overflow, or would lose a number that is not 0."""
    size = wording.to_decimal(number)
    if size and not TINY < abs(float(size)) < sys.float_info.max:
        return None
    return number if isinstance(number, int) else float(number)


def _value(value: Value) -> dict[str, object]:
    number = value.number
    data: dict[str, object] = {
        "exact": wording.fraction(number) if isinstance(number, int | Fraction) else None,
        "number": None if isinstance(number, str) else _as_float(number),
        "text": value.text,
        "method": value.method,
    }
    if isinstance(number, Estimate):
        data["interval"] = list(number.interval)
        data["upper_bound"] = number.bound
    return data


class _Digits(str):
    """A number of ours. A spreadsheet must read it as one, even with a minus sign."""

    __slots__ = ()


def _plain(cell: Cell, column: Column) -> str:
    """A cell with all its digits, and no grouping or percent sign."""
    if cell is None or isinstance(cell, str):
        return cell or ""
    if isinstance(cell, int):
        return _Digits(wording.fraction(cell))
    if column.kind is ONE_IN:
        return str(SHOWN.divide(1, wording.to_decimal(cell))) if cell else ""
    number = wording.to_decimal(cell)
    number = short_of_one(number) if 0 < cell < 1 else SHOWN.plus(number)
    return _Digits(int(number) if number == int(number) else number.normalize(SHOWN))


def _rows(table: Table) -> list[list[str]]:
    """The header and rows. A simulated column gains its interval."""
    simulated = {
        n for row in table.rows for n, cell in enumerate(row) if isinstance(cell, Estimate)
    }
    lines: list[list[str]] = [[] for _ in range(len(table.rows) + 1)]
    for place, column in enumerate(table.columns):
        lines[0].append(column.label)
        for line, row in zip(lines[1:], table.rows, strict=True):
            line.append(_plain(row[place], column))
    for place in sorted(simulated):
        column = table.columns[place]
        if column.kind is ONE_IN:
            continue
        lines[0] += [f"{column.label}: {part}" for part in ("low", "high", "method")]
        for line, row in zip(lines[1:], table.rows, strict=True):
            cell = row[place]
            if isinstance(cell, Estimate):
                method = "upper bound" if cell.bound else "simulated"
                line += [*(_plain(end, column) for end in cell.interval), method]
            else:
                line += [line[place], line[place], "exact"]
    return lines


def to_json(name: str, inputs: Mapping[str, str], report: Report) -> str:
    """The whole report. Table cells are strings, as a float cannot hold them all."""
    tables = [(table.title, _rows(table)) for table in report.tables]
    document: dict[str, object] = {
        "calculator": name,
        "inputs": inputs,
        "answer": report.answer,
        "values": {key: _value(value) for key, value in report.values.items()},
        "working": [str(step) for step in report.working],
        "assumptions": report.assumptions,
        "warnings": report.warnings,
        "tables": [
            {"title": title, "columns": rows[0], "rows": rows[1:]} for title, rows in tables
        ],
    }
    if report.attachment:
        document |= report.attachment.as_json()
    return json.dumps(document, allow_nan=False) + "\n"


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula; an apostrophe keeps it as text."""
    could_run = text.lstrip().startswith(("=", "+", "-", "@")) and not isinstance(text, _Digits)
    return f"'{text}" if could_run else text


def _csv(rows: Iterable[Iterable[str]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return out.getvalue()


def _value_rows(report: Report) -> list[list[str]]:
    """The header, and a row for each value."""
    rows = [["Figure", "As shown", "Number", "Method"]]
    for value in report.values.values():
        if value.listed:
            number = _plain(value.number, Column(value.label, value.kind))
            rows.append([value.label, value.text, number, value.method])
    return rows


def to_csv(report: Report) -> str:
    """Every row of the main table. A report that has no table gives its values."""
    return _csv(_rows(report.tables[0]) if report.tables else _value_rows(report))


def to_workbook(labelled_inputs: Mapping[str, str], report: Report) -> str:
    """The answer, the inputs, the values and every table, one below another in a single CSV."""
    blocks = [
        _csv([["Answer"], *([line] for line in (report.answer, *report.warnings))]),
        _csv([["Inputs"], *labelled_inputs.items()]),
        _csv([["Figures"], *_value_rows(report)]),
        *(_csv([[table.title], *_rows(table)]) for table in report.tables),
    ]
    return "\n".join(blocks)
