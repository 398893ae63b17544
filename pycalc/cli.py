"""The `pycalc` command."""

import argparse
import os
import shlex
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic
from typing import NoReturn

from pycalc import __version__
from pycalc.errors import InputError, quote
from pycalc.framework import registry
from pycalc.framework.calculator import Calculator, Work, read_query
from pycalc.framework.fields import Document
from pycalc.framework.render.data import to_csv, to_json
from pycalc.framework.render.text import headline, to_text
from pycalc.framework.report import Report
from pycalc.jobs import Progress
from pycalc.terminal import OutputError, stderr_is_tty, write_stderr, write_stdout

_SITE_COMMANDS = {
    "build": "Write the whole site into a folder.",
    "serve": "Build the site and serve it on this computer.",
}
_CATALOGUE = "Fetch card types, costs and passcodes from Scryfall and YGOPRODeck."
_QUIET_FOR = 0.3  # seconds before progress is shown


class _Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str, epilog: str = "") -> None:
        super().__init__(
            prog=f"pycalc {command}".strip(),
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")

    def _print_message(self, message: str, file: object = None) -> None:
        """Everything that argparse prints comes through here."""
        if file is sys.stdout:
            write_stdout(message)
        else:
            write_stderr(message, end="")

    def warn_of_repeats(self, words: Sequence[str]) -> None:
        """Say which flags were given more than once, as only the last of each is used."""
        flags = Counter(word.partition("=")[0] for word in words if word.startswith("--"))
        for flag, times in flags.items():
            if times > 1:
                write_stderr(
                    f"{self.prog}: warning: {flag} is given {times} times. Only the last is used."
                )


def _example(calculator: Calculator) -> str:
    inputs = read_query(next(iter(calculator.presets.values())))
    flags = (word for name, text in inputs.items() for word in (f"--{name}", text))
    return shlex.join(["pycalc", calculator.name, *flags])


def _overview() -> _Parser:
    entries = [
        f"  {calculator.name}\n    {calculator.summary}\n    $ {_example(calculator)}"
        for calculator in map(registry.load, registry.names())
    ]
    entries += [f"  {name}\n    {summary}" for name, summary in _SITE_COMMANDS.items()]
    entries.append(f"  catalogue\n    {_CATALOGUE}")
    epilog = "\n".join(["commands:", *entries, "\nFor a command's fields: pycalc COMMAND --help"])
    parser = _Parser("", "Exact odds for bingo and card games.", epilog)
    parser.usage = "pycalc CALCULATOR [--field value ...] [--json | --csv]"
    parser.add_argument("--version", action="version", version=f"pycalc {__version__}")
    return parser


def _calculator_parser(calculator: Calculator) -> _Parser:
    parser = _Parser(calculator.name, calculator.summary, f"example:\n  {_example(calculator)}")
    for field in calculator.fields:
        default = f"depends on {field.defaults[0]}" if field.defaults else field.default or "empty"
        about = f"{field.label}: {field.accepts}. Default: {default}. {field.hint}"
        parser.add_argument(
            f"--{field.name}", dest=field.name, metavar="X", help=about.replace("%", "%%")
        )
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help="print the report as JSON")
    formats.add_argument("--csv", action="store_true", help="print the main table as CSV")
    if calculator.prints:
        formats.add_argument("--html", action="store_true", help="print the sheets as a web page")
    return parser


def _is_text(field: Document, value: str) -> bool:
    """Whether a flag has the text itself, as JSON's `inputs` gives it, and not a path to it."""
    is_path = os.path.isfile(value)  # noqa: PTH113 - Path's own fails on a long text
    return not value or "\n" in value or (field.inline and "," in value and not is_path)


def _sheets(report: Report) -> str:
    from pycalc.bingo.shared.sheets import document  # noqa: PLC0415 - only cards need it

    if not (report.cards and report.cards.paper):
        return ""
    styles = Path(__file__).parent / "browser/assets/styles/8-cards.css"
    return document(report.cards, report.cards.paper, styles.read_text("utf-8"))


def _read_file(name: str, path: str) -> str:
    from pycalc.decks.lists.model import MAX_BYTES, decode  # noqa: PLC0415 - only lists need it

    if path == "-" and sys.stdin is None:
        raise InputError(name, "is to come from standard input, which is closed. Give a path.")
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            text = decode(file.read(MAX_BYTES + 1))
    except InputError as error:
        raise InputError(name, error.problem) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "not a path"
        raise InputError(name, f"{quote(path)} cannot be read: {reason}. Check the path.") from None
    if not text.strip():
        raise InputError(name, f"{quote(path)} is empty. Save the list again.")
    return text


def _finish(work: Work, early: Callable[[Report], None]) -> Report:
    """Run the work, showing its progress if that is a terminal and the work is long."""
    next_update, shown = monotonic() + _QUIET_FOR, False
    try:
        while True:
            step = next(work)
            if isinstance(step, Report) and not step.is_rough:
                if shown:
                    write_stderr("\r\x1b[K", end="")
                early(step)
            if isinstance(step, Progress) and monotonic() > next_update and stderr_is_tty():
                write_stderr(f"\r{step.label}: {step.done:.0%}\x1b[K", end="")
                next_update, shown = monotonic() + 0.1, True
    except StopIteration as stop:
        report: Report = stop.value
        return report
    finally:
        if shown:
            write_stderr("\r\x1b[K", end="")


def _parse(
    calculator: Calculator, words: Sequence[str]
) -> tuple[argparse.Namespace, dict[str, str]]:
    """The options, and the text that was given for each field."""
    # Joining each flag to its value lets the value start with a dash, as -1,000 does.
    flags, joined = {f"--{field.name}" for field in calculator.fields}, list[str]()
    for word in words:
        if joined and joined[-1] in flags and not word.startswith("--"):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    parser = _calculator_parser(calculator)
    options, unknown = parser.parse_known_args(joined)
    parser.warn_of_repeats(joined)
    typed = {f.name: text for f in calculator.fields if (text := vars(options)[f.name]) is not None}
    if unknown and not unknown[0].startswith("--"):
        parser.error(f"{quote(unknown[0])} follows no flag. Put a value with spaces in quotes")
    typed |= {word[2:].partition("=")[0]: "" for word in unknown[:1]}
    return options, typed


def _calculate(calculator: Calculator, words: Sequence[str]) -> int:
    options, typed = _parse(calculator, words)
    is_text, printed = not (options.json or options.csv or vars(options).get("html")), ""

    def print_early(report: Report) -> None:
        nonlocal printed
        if is_text and not printed:
            write_stdout(printed := headline(report))

    try:
        for field in calculator.fields:
            if isinstance(field, Document) and not _is_text(field, typed.get(field.name, "")):
                typed[field.name] = _read_file(field.name, typed[field.name])
        inputs = calculator.read(typed)
        report = _finish(calculator.work(inputs), print_early)
    except InputError as error:
        flag = error.field if error.field in typed else error.field.replace("_", "-")
        write_stderr(f"pycalc {calculator.name}: --{flag} {error.problem}")
        return 2
    if options.json:
        write_stdout(to_json(calculator.name, inputs.texts, report))
    elif calculator.prints and options.html:
        write_stdout(_sheets(report))
    elif options.csv:
        write_stdout(to_csv(report.tables[0]))
    else:
        write_stdout(to_text(report).removeprefix(printed))
        return 0
    for warning in () if options.json else report.warnings:
        write_stderr(f"Note: {warning}")
    return 0


def _site(command: str, words: Sequence[str]) -> int:
    parser = _Parser(command, _SITE_COMMANDS[command])
    if command == "build":
        parser.add_argument(
            "folder", type=Path, metavar="DIR", help="new, empty, or an earlier build"
        )
        parser.add_argument("--site-url", metavar="URL", help="the address it will be served at")
    else:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
    options = parser.parse_args(words)
    parser.warn_of_repeats(words)
    try:
        from pycalc.site import commands  # noqa: PLC0415 - needs the site extra
    except ModuleNotFoundError as error:
        write_stderr(
            f"{parser.prog}: needs the site extra ({error.name} is missing). "
            'In a clone of pycalc, run: pip install ".[site]"'
        )
        return 1
    try:
        (commands.build if command == "build" else commands.serve)(**vars(options))
    except (InputError, commands.BuildError, OSError) as error:
        write_stderr(f"{parser.prog}: {error}")
        return 2 if isinstance(error, InputError) else 1
    return 0


def _catalogue(words: Sequence[str]) -> int:
    from pycalc.decks.facts import fetch  # noqa: PLC0415 - nothing else needs the network

    parser = _Parser("catalogue", _CATALOGUE)
    for game, address in fetch.ADDRESSES.items():
        parser.add_argument(f"--{game}", default=address, metavar="URL", help=f"default: {address}")
    return 0 if fetch.fetch_catalogues(vars(parser.parse_args(words))) else 1


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    command, *words = (sys.argv[1:] if argv is None else argv) or ["--help"]
    try:
        if command.startswith("-"):
            _overview().parse_args([command])
        if command == "catalogue":
            return _catalogue(words)
        if command in _SITE_COMMANDS:
            return _site(command, words)
        return _calculate(registry.load(command), words)
    except InputError as error:
        write_stderr(f"pycalc: {error}")
        return 2
    except KeyboardInterrupt:
        return 130
    except OutputError as error:
        write_stderr(f"pycalc: the output could not be written: {error}.")
        return 1
