"""Writing to streams that may lack a character, be full, or have been closed."""

import os
import re
import sys
from contextlib import suppress
from typing import TextIO
from unicodedata import normalize

_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_ASCII = {
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("−–—·", "-"),
    "×": "x",
    "≥": ">=",
    "≤": "<=",
    "≈": "~",
    "√": "sqrt",
    "Σ": "sum",
    "▶": ">>",
    "£": "GBP ",
    "€": "EUR ",
    "¥": "JPY ",
    "₹": "INR ",
}


class OutputError(Exception):
    """Standard output could not be written. The message says why."""


def _fits(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True


def fit(text: str, encoding: str) -> str:
    """The text, with plain ASCII in place of whatever the encoding lacks.

    >>> fit("1.00 × 10⁻⁴⁹% for Pokémon", "ascii"), fit("10² Pokémon", "cp1252")
    ('1.00 x 10^-49% for Pokemon', '10^2 Pokémon')
    """
    if _fits("⁻⁴", encoding) and _fits(text, encoding):
        return text

    def plain(match: re.Match[str]) -> str:
        char = match[0]
        if _fits(char, encoding):
            return char
        unaccented = normalize("NFKD", char).encode("ascii", "ignore").decode()
        return _ASCII.get(char) or unaccented or char.encode("ascii", "backslashreplace").decode()

    # Some encodings have ¹, ² and ³ alone, so every exponent is lowered and not only the others.
    lowered = re.sub("[⁻⁰¹²³⁴-⁹]+", lambda power: f"^{power[0].translate(_LOWERED)}", text)
    return re.sub(r"[^\0-\x7f]", plain, lowered)


def _send(text: str, stream: TextIO) -> None:
    try:
        stream.write(fit(text, stream.encoding or "utf-8"))
        stream.flush()
    except OSError:
        # Python flushes again as it exits, and would print that failure itself.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise


def write_stdout(text: str) -> None:
    """Write to standard output. A reader that has had enough, as `head` does, is no error."""
    if sys.stdout is None or sys.stdout.closed:
        raise OutputError("standard output is closed")
    try:
        _send(text, sys.stdout)
    except BrokenPipeError:
        return
    except OSError as error:
        raise OutputError(error.strerror) from None


def write_stderr(message: str, end: str = "\n") -> None:
    """Write to standard error. If that fails there is nowhere left to say so."""
    if sys.stderr is not None and not sys.stderr.closed:
        with suppress(OSError):
            _send(message + end, sys.stderr)


def stderr_is_tty() -> bool:
    """Whether standard error is a terminal, where progress is worth showing."""
    return sys.stderr is not None and not sys.stderr.closed and sys.stderr.isatty()
