"""A button to open a deck list, and what was read from it."""

from collections.abc import Mapping

import htpy as h

from pycalc.calculators.parts.deck_text import list_notes, list_warnings
from pycalc.decks.lists.model import MAX_BYTES
from pycalc.render.editors.decks import draft


def editor(texts: Mapping[str, str]) -> h.Node:
    """The buttons and the summary."""
    read = draft(texts).read
    return [
        h.div(".pc-buttons")[
            h.label(".pc-file")["Open a file", h.input(type="file", data_limit=MAX_BYTES)],
            h.button(type="button", data_do="clear")["Clear list"],
        ],
        h.div(data_follows=True)[
            read is not None
            and [
                (h.p(".pc-note")[note] for note in list_notes(read)),
                (h.p(".pc-warning")[warning] for warning in list_warnings(read)),
            ]
        ],
    ]
