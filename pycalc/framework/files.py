"""The text of a file that a reader opens."""

from pycalc.errors import InputError

MAX_BYTES = 800_000  # The longest field holds 200,000 characters, and UTF-32 has 4 bytes for each.
# Office files, PDFs and pictures start like this, and people do choose them by mistake.
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff")
# With more to choose from, a short Western list is often taken for another language.
_ENCODINGS = ["utf_8", "cp1252", "cp1251", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# The library expects prose. At its usual 0.2, it finds most Russian lists too untidy to be text.
_MOST_CHAOS = 1.0


def decode(data: bytes, field: str) -> str:
    """A file's text, as it is saved in Unicode or by Windows in a Western or Cyrillic language."""
    from charset_normalizer import from_bytes  # noqa: PLC0415 - a page fetches it only for a file

    if len(data) > MAX_BYTES:
        fix = "Choose a shorter one, or paste just the part that you need."
        raise InputError(field, f"is too long: a file may have {MAX_BYTES:,} bytes. {fix}")
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_MOST_CHAOS)
    if not readings or data.startswith(_NOT_TEXT):
        raise InputError(field, "is not a text file. Save or export it as text or CSV.")
    # Its own `best()` can pass over valid UTF-8, and settles a tie so that Pokémon is Pokйmon.
    best = min(
        readings,
        key=lambda r: (not r.bom, r.encoding != "utf_8", r.chaos, _ENCODINGS.index(r.encoding)),
    )
    return str(best)
