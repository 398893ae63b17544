"""The text of a file that a reader opens."""

import re
from math import inf

from pycalc.errors import InputError

MAX_BYTES = 800_000  # The longest field holds 200,000 characters, and UTF-32 has 4 bytes for each.
# Office files, PDFs and pictures start like this, and people do choose them by mistake.
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
# With more to choose from, a short Western list is often taken for another language.
_ENCODINGS = ["utf_8", "cp1252", "cp1251", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def _doubts(text: str, encoding: str, chaos: float) -> tuple[float, ...]:
    """Sorts the likeliest reading of a file first.

    The library's own order suits prose. On lists it takes Pokémon for Pokйmon, and at times even
    passes over valid UTF-8. A Russian list is told from a Western one by having whole words.
    """
    is_russian = encoding == "cp1251" and re.search("[А-яЁё]{3}", text)
    is_wide = encoding.startswith(("utf_16", "utf_32"))  # Only their chaos tells these apart.
    order = _ENCODINGS.index(encoding)
    return (
        "\0" in text,
        encoding != "utf_8",
        not is_russian,
        is_wide,
        chaos if is_wide else 0,
        order,
    )


def decode(data: bytes, field: str) -> str:
    """A file's text, as it is saved in Unicode or by Windows in a Western or Cyrillic language."""
    from charset_normalizer import from_bytes  # noqa: PLC0415 - a page fetches it only for a file

    if len(data) > MAX_BYTES:
        fix = "Choose a shorter one, or paste just the part that you need."
        raise InputError(field, f"is too long: a file may have {MAX_BYTES:,} bytes. {fix}")
    # With any threshold, it would throw out some lists as too untidy to be text.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    if not readings or data.startswith(_NOT_TEXT):
        raise InputError(field, "is not a text file. Save or export it as text or CSV.")
    best = min(readings, key=lambda one: (not one.bom, *_doubts(str(one), one.encoding, one.chaos)))
    return str(best).removeprefix("\ufeff")
