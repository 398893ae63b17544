"""Matching names however people type them."""

import unicodedata
from functools import lru_cache

_ALIKE = str.maketrans(
    dict.fromkeys("‘’ʼ`´", "'")
    | dict.fromkeys("‐‑–—", "-")
    | dict.fromkeys('"“”„\u200b\ufeff', "")
    | {"æ": "ae", "ø": "o"}
)


# Marks below U+0370 are accents. Others, such as those of kana, make a different letter.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """A name without its case, accents, curly marks or extra spaces, for matching."""
    plain = unicodedata.normalize("NFKD", name.casefold().translate(_ALIKE)).translate(_ACCENTS)
    return " ".join(plain.replace("/", " / ").replace("/  /", "/").split())
