"""Controls that several of the card editors use."""

from collections.abc import Iterable, Mapping

import htpy as h

from pycalc.framework.editor import action_attributes

_FILTER_FROM = 8  # boxes


def menu(
    attributes: Mapping[str, h.Attribute], labels: Mapping[str, str], chosen: str
) -> h.Element:
    """A menu of values and their labels."""
    options = (h.option(value=key, selected=key == chosen)[label] for key, label in labels.items())
    return h.select(attributes)[options]


def tick_list(boxes: Iterable[tuple[str, str, bool | None]], *at: int) -> h.Element:
    """A box for each name, label and state. A state of None gives a ticked box that is locked."""
    labels = [
        h.label(".pc-tick-box")[
            h.input(
                action_attributes("tick", *at),
                type="checkbox",
                value=name,
                checked=on is not False,
                disabled=on is None,
                data_role="ticked",
            ),
            label,
        ]
        for name, label, on in boxes
    ]
    search = h.input(
        type="text", placeholder="Filter", aria_label="Filter the cards", data_filter=True
    )
    return h.div(".pc-tick-list")[
        len(labels) >= _FILTER_FROM and search, h.div(".pc-ticks")[labels]
    ]


def saved_decks() -> h.Element:
    """The decks that are saved on this device. The page's script lists them."""
    return h.div(".pc-saved-decks")[
        h.div(".pc-buttons")[
            h.button(type="button", data_decks="save")["Save this deck"],
            h.button(type="button", data_decks="export")["Export all"],
            h.label(".pc-file")[
                "Import", h.input(type="file", accept=".json", data_decks="import")
            ],
        ],
        h.p(".pc-note")[
            h.span(role="alert"),
            h.button(".pc-link", type="button", data_decks="undo", hidden=True)["Bring it back"],
        ],
        h.ul(".pc-items", aria_label="Saved decks"),
    ]
