"""Writing to streams that may be full, or have been closed. All that is written is UTF-8."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import TextIO


class OutputError(Exception):
    """Standard output could not be written. The message says why."""


def _send(text: str, stream: TextIO) -> None:
    try:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
        stream.write(text)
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
