"""Card names as people type them."""

import re
import unicodedata
from collections.abc import Collection, Mapping

_ALIKE = str.maketrans(
    dict.fromkeys("‘’ʼ`´", "'")
    | dict.fromkeys("‐‑–—", "-")
    | dict.fromkeys('"“”„\u200b\ufeff', "")
    | {"æ": "ae", "ø": "o"}
)
# Marks below U+0370 are accents. Others, such as those of kana, make a different letter.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_BASIC_LANDS = {"plains", "island", "swamp", "mountain", "forest", "wastes"}


def fold(name: str) -> str:
    """A name without its case, accents, curly marks or extra spaces, for matching."""
    plain = unicodedata.normalize("NFKD", name.casefold().translate(_ALIKE)).translate(_ACCENTS)
    return " ".join(plain.replace("/", " / ").replace("/  /", "/").split())


def look_up(name: str, spellings: Mapping[str, str]) -> str | None:
    """A name's spelling in a mapping from folded names. A final s may be added or left off."""
    plain = fold(name)
    forms = (plain, plain.removesuffix("s"), f"{plain}s")
    return next((spellings[form] for form in forms if form in spellings), None)


def is_basic_land(name: str) -> bool:
    """Whether a Magic card is a basic land. A list does not say which other cards are lands."""
    return fold(name).removeprefix("snow-covered ") in _BASIC_LANDS


def means_lands(name: str) -> bool:
    """Whether a name is meant for all the lands of a Magic deck."""
    return fold(name) in ("land", "lands")


def is_only_basics(name: str, members: Collection[str]) -> bool:
    """Whether a group that is meant for all the lands holds basic lands alone."""
    return means_lands(name) and bool(members) and all(map(is_basic_land, members))


def quoted(name: str) -> str:
    """A name in quotes. Quotes within it are dropped, as matching ignores them."""
    return '"' + "".join(char for char in name if char not in '"“”„') + '"'


def written(name: str) -> str:
    """A name as it goes in a want or a group: in quotes if it could be misread."""
    risky = re.search(r"""^\d|[,;=()"“”„]|\b(?:and|or|not|by|at|exactly|than|of)\b""", name, re.I)
    return quoted(name) if risky else name
