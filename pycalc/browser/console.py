"""Runs an example as Python's prompt would, printing the value of each expression."""

import ast
import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

import pycalc

MOST_OUTPUT = 20_000  # characters
_FILE = "<example>"


class _Output(io.StringIO):
    def write(self, text: str) -> int:
        room = MOST_OUTPUT - self.tell()
        super().write(text[:room])
        if len(text) > room:
            raise OverflowError(f"an example may print {MOST_OUTPUT:,} characters. Print less.")
        return len(text)


def _no_input(_prompt: str = "") -> str:
    raise OSError("an example cannot ask for input. Put the value in the code.")


def _describe(error: BaseException) -> str:
    """The error and the reader's own line, with none of the traceback."""
    line, problem, frame = None, str(error), error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == _FILE:
            line = frame.tb_lineno
        frame = frame.tb_next
    if isinstance(error, SyntaxError):
        line, problem = error.lineno, error.msg
    if isinstance(error, ModuleNotFoundError):
        problem += ". This page has only pycalc and a part of the standard library, such as math."
    where = f"Line {line}: " if line else ""
    return f"{where}{type(error).__name__}: {problem}"


class Outcome(NamedTuple):
    """What some code printed, with any error at its end."""

    text: str
    failed: bool


def run(code: str) -> Outcome:
    """What the code prints. It starts with `pycalc` imported, and nothing from earlier runs.

    >>> print(run("x = 6\\nx * 7\\nx / 0").text)
    42
    Line 3: ZeroDivisionError: division by zero
    """
    output, names = _Output(), {"__name__": "__main__", "pycalc": pycalc, "input": _no_input}
    try:
        statements = ast.Interactive(ast.parse(code, _FILE).body)
        with redirect_stdout(output), redirect_stderr(output):
            exec(compile(statements, _FILE, "single"), names)
    except BaseException as error:  # noqa: BLE001 - even `exit()` must not end the worker
        lines = [output.getvalue().rstrip("\n"), _describe(error)]
        return Outcome("\n".join(filter(None, lines)), failed=True)
    return Outcome(output.getvalue().rstrip("\n"), failed=False)
