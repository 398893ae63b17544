"""A want, built from rows of count, card and turn.

Rows joined by `or` make a need, needs joined by `and` make a hand, and any one hand will do.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pycalc.decks.names import fold, written
from pycalc.decks.want import All, Either, Not, Term, Want
from pycalc.render.editors.decks import draft

_BOUNDS = {
    "least": "at least",
    "exactly": "exactly",
    "most": "at most",
    "range": "between",
    "none": "no",
}


def _parts(want: Want, kind: type[All | Either]) -> list[Want]:
    if isinstance(want, All | Either) and isinstance(want, kind):
        return [inner for part in want.parts for inner in _parts(part, kind)]
    return [want]


def _as_row(want: Want) -> Term | None:
    if isinstance(want, Not) and isinstance(term := want.part, Term):
        return replace(term, low=0, high=term.low - 1) if term.high is None and term.low else None
    return want if isinstance(want, Term) else None


def _hands(want: Want) -> list[list[list[Term]]] | None:
    """The want as hands of needs of rows, or None if it is nested more deeply."""
    one_need = all(map(_as_row, _parts(want, Either)))
    hands = [
        [list(map(_as_row, _parts(need, Either))) for need in _parts(hand, All)]
        for hand in ([want] if one_need else _parts(want, Either))
    ]
    if not all(all(rows) for hand in hands for rows in hand):
        return None
    return [[list(filter(None, rows)) for rows in hand] for hand in hands]


@lru_cache(maxsize=64)
def _row(term: Term, names: tuple[str, ...], turn: str) -> Markup:
    if term.high is None:
        bound = "least"
    elif term.low:
        bound = "exactly" if term.low == term.high else "range"
    else:
        bound = "most" if term.high else "none"
    options = {fold(name): (name, name) for name in names}
    options.setdefault(fold(term.name), (term.name, term.name and f"{term.name} (not in deck)"))

    def number(role: str, label: str, value: int | None, placeholder: str = "") -> h.VoidElement:
        return h.input(
            type="text",
            inputmode="numeric",
            data_role=role,
            aria_label=label,
            value=value,
            placeholder=placeholder or None,
        )

    row = h.div(".pc-row", data_bound=bound)[
        h.select(data_role="bound", aria_label="How many")[
            (h.option(value=key, selected=key == bound)[label] for key, label in _BOUNDS.items())
        ],
        number(
            "count", "Count", (term.high if bound == "most" else term.low) or int(bound == "none")
        ),
        number("high", "Up to", term.high or term.low + 1),
        h.select(data_role="card", aria_label="Card or group")[
            (
                h.option(value=name and written(name), selected=key == fold(term.name))[
                    label or "Choose a card"
                ]
                for key, (name, label) in options.items()
            )
        ],
        h.label(".pc-by")["by turn", number("by", "Deadline", term.by, turn)],
        h.button(type="button", data_do="or")["+ or"],
        h.button(type="button", data_do="remove", aria_label="Remove this row")["×"],
    ]
    return Markup(row)  # noqa: S704 - htpy has escaped it


def editor(texts: Mapping[str, str]) -> h.Node:
    """The rows, or a way back to them if the text cannot be shown as rows."""
    deck = draft(texts)
    names = tuple(deck.names.values())

    def hand(needs: list[list[Term]]) -> h.Element:
        return h.div(".pc-hand")[
            (
                h.div(".pc-need")[(_row(term, names, texts.get("turn", "")) for term in rows)]
                for rows in needs
            ),
            h.button(type="button", data_do="and")["+ and"],
        ]

    hands = (
        _hands(deck.want)
        if deck.want
        else None
        if texts.get("want", "").strip()
        else [[[Term("")]]]
    )
    return [
        h.div(data_list=True)[
            h.p(".pc-note")["This want cannot be shown as rows. Change the text, or start again."]
            if hands is None
            else map(hand, hands)
        ],
        h.template[hand([[Term("")]])],
        h.div(".pc-buttons")[
            hands is not None and h.button(type="button", data_do="add")["+ or a different hand"],
            h.button(type="button", data_do="clear")["Start again"],
        ],
    ]
