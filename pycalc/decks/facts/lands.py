"""Looks a name up in the built-in table of Magic's lands."""

from functools import cache

from pycalc.decks.facts.land_table import TABLE
from pycalc.decks.facts.model import Facts, read_facts
from pycalc.spelling import fold


@cache
def land_words() -> dict[str, str]:
    """Each land's facts in words, by its folded name."""
    found: dict[str, str] = {}
    template = ""
    for line in filter(None, TABLE.splitlines()):
        if line.startswith("["):
            template = line.partition("] ")[2]
            continue
        colours, _, names = line.partition(": ")
        found |= dict.fromkeys(map(fold, names.split("; ")), template.replace("*", colours))
    return found


def find_land(name: str) -> Facts | None:
    """A land's facts, by the name of its front face."""
    words = land_words().get(fold(name))
    return read_facts(words, "") if words else None
