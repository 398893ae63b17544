"""A list's limits, and what the readers of each format hand on."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pycalc.errors import InputError

MAX_CHARACTERS = 200_000
MAX_LINES = 5_000
MAX_LINE = 500
MAX_BYTES = 4 * MAX_CHARACTERS


def too_long() -> InputError:
    """The refusal of a list that is past the limits."""
    limits = f"{MAX_LINES:,} lines and {MAX_CHARACTERS:,} characters"
    return InputError("list", f"is too long: the limits are {limits}. Give one list at a time.")


def decode(data: bytes) -> str:
    """A saved list's text, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    if len(data) > MAX_BYTES:
        raise too_long()
    if data.startswith((b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff")):
        raise InputError("list", "is not a text file. Save or export it as text or CSV.")
    if data.startswith((b"\xff\xfe\0\0", b"\0\0\xfe\xff")):
        return data.decode("utf-32", "replace")
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data.decode("utf-16", "replace")
    if data.count(0) * 4 > len(data):  # UTF-16 with no mark: Latin letters have a zero byte each.
        little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


class Entry(NamedTuple):
    """Some copies of a card, as one line or element of a list gives them."""

    name: str
    copies: int
    outside: str | None = None  # the section that holds them, if that is not the main deck
    labels: tuple[str, ...] = ()


@dataclass
class ParsedList:
    """What a format's reader finds, in order. A line is its number and its text."""

    format: str
    game: str | None = None  # if the format is that of one game
    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    gaps: list[int] = field(default_factory=list)  # the entries that follow a bare blank line
    unread: list[tuple[int, str]] = field(default_factory=list)
    skipped: list[tuple[int, str]] = field(default_factory=list)

    def add(self, name: str, copies: int, outside: str | None = None, *labels: str) -> None:
        """Add an entry."""
        entry = Entry(" ".join(name.split()), copies, outside, tuple(filter(None, labels)))
        self.entries.append(entry)
