"""Card names as people type them."""

import re
from collections.abc import Mapping

from pycalc.spelling import fold

QUOTED = r'["“„]([^"“”]*)["”“]'


def look_up(name: str, spellings: Mapping[str, str]) -> str | None:
    """A name's spelling in a mapping from folded names. A final s may be added or left off."""
    plain = fold(name)
    forms = (plain, plain.removesuffix("s"), f"{plain}s") if plain else ()
    return next((spellings[form] for form in forms if form in spellings), None)


def means_lands(name: str) -> bool:
    """Whether a name is meant for all the lands of a Magic deck."""
    return fold(name) in ("land", "lands")


def front_face(name: str) -> str:
    """The first half of a name such as `Ebb // Flow`, or else the whole of it."""
    return re.split(r" ?/+ ?(?=[^\d\s])", name, maxsplit=1)[0] or name


def split_outside_quotes(text: str, separators: str) -> list[str]:
    """The non-blank parts between separators that are not in quotes."""
    parts = re.finditer(rf"(?:{QUOTED}|[^{separators}])+", text)
    return [part[0].strip() for part in parts if part[0].strip()]


def unquoted(name: str) -> str:
    """A name without the quotes around it, if it has any."""
    return match[1].strip() if (match := re.fullmatch(QUOTED, name.strip())) else name.strip()


def quoted(name: str) -> str:
    """A name in quotes. Quotes within it are dropped, as matching ignores them."""
    return '"' + "".join(char for char in name if char not in '"“”„') + '"'


def written(name: str) -> str:
    """A name as it goes in a want or a group: in quotes if it could be misread."""
    risky = re.search(r"""^\d|[,;=()"“”„]|\b(?:and|or|not|by|at|exactly|than|of)\b""", name, re.I)
    return quoted(name) if risky else name


def means_others(name: str) -> bool:
    """Whether a name stands for the cards that a question does not name."""
    return fold(name) in ("other", "others")
