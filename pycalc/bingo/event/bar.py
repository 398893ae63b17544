"""The event's bar as HTML. Its scripts fill it in, as only the reader's browser has the event."""

import json

import htpy as h

from pycalc.bingo.cards.sets import PRINTED_GAMES

_TABS = {
    "bingo-night": "Plan",
    "bingo-print": "Cards",
    "bingo-caller": "Call",
    "bingo-winners": "Winners",
}


def _button(label: str, do: str, **attributes: h.Attribute) -> h.Element:
    return h.button(type="button", data_event=do, **attributes)[label]


def _menu() -> h.Element:
    return h.details(".pc-event-menu")[
        h.summary[h.b(data_part="name", dir="auto")["New event"], " ", h.span(data_part="facts")],
        h.div(".pc-event-panel")[
            h.label[
                "Name of this event",
                h.input(type="text", data_part="rename", dir="auto", autocomplete="off"),
            ],
            h.div(".pc-event-actions")[
                _button("New event", "add"),
                _button("Copy for next time", "copy"),
                _button("Export", "export"),
                h.label(".pc-event-import")[
                    "Import", h.input(type="file", data_part="import", accept=".json")
                ],
                _button("Delete", "remove"),
            ],
            h.p(".pc-title", data_part="others-title")["Switch to another event"],
            h.ul(data_part="others"),
        ],
    ]


def _cards_panel() -> h.Element:
    """What the Cards page has above its form."""
    return h.section(".pc-runs", data_part="cards", aria_label="Cards handed out", hidden=True)[
        h.ul(data_part="runs"),
        h.p(".pc-note", data_part="next")[h.span, " ", _button("", "next", class_="pc-link")],
        h.p(".pc-warning", data_part="cards-warning", role="status", hidden=True),
        h.div(data_part="phones"),
        _button("Hide the links", "hide-links", class_="pc-link"),
    ]


def _pictures_panel() -> h.Element:
    """What the Cards page has under its list of words."""
    return h.template[
        h.div(".pc-own-pictures")[
            h.label(".pc-file")[
                "Add my own pictures", h.input(type="file", accept="image/*", multiple=True)
            ],
            h.p(".pc-warning", role="status", hidden=True),
            h.ul(aria_label="Your pictures"),
            h.p(".pc-hint", hidden=True)[
                "Your pictures stay on this device, and go into the event’s export. They cannot "
                "travel in a phone link, so a card on a phone shows their names."
            ],
        ]
    ]


def element() -> h.Element:
    """The custom element."""
    tabs = (
        h.a(href=f"../{page}/", data_leads_to=page, data_tab=label)[label]
        for page, label in _TABS.items()
    )
    return h.pycalc_event(
        class_="pc-ui", data_games=json.dumps(PRINTED_GAMES), data_search_exclude=True
    )[
        h.div(".pc-event-bar")[
            _menu(),
            h.nav(aria_label="This event")[tabs],
            h.p(".pc-event-saved")[
                h.span(data_part="saved"),
                _button("Keep it", "keep", class_="pc-link", hidden=True),
                _button("Undo", "undo", class_="pc-link", hidden=True, aria_label="Undo my change"),
            ],
        ],
        h.p(".pc-warning", data_part="notice", role="status", hidden=True)[
            h.span, " ", _button("", "offer", class_="pc-link")
        ],
        _cards_panel(),
        _pictures_panel(),
    ]
