"""Parsing flags, with short messages that say where to find help."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from typing import NoReturn

from pycalc.terminal import write_stderr, write_stdout


class Parser(argparse.ArgumentParser):
    """The parser of one command."""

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
