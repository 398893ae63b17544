"""Groups, made by ticking cards."""

import json
from collections.abc import Iterable, Mapping
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pycalc.decks.names import fold, written
from pycalc.decks.want import terms
from pycalc.render.editors.decks import Draft, draft

_MOST_BOXES = 3_000  # over all groups; past this the page would crawl
_BASIC_LANDS = {"plains", "island", "swamp", "mountain", "forest", "wastes"}


@lru_cache(maxsize=16)
def _group(name: str, members: tuple[str, ...], piles: tuple[tuple[str, int], ...]) -> Markup:
    ticked = {fold(member): member for member in members}
    boxes = [(pile, f"{copies} {pile}", ticked.pop(fold(pile), None)) for pile, copies in piles]
    boxes += [(member, member, member) for member in ticked.values()]
    group = h.details(".pc-fold.pc-group", data_key=f"group {name}")[
        h.summary[name or "New group"],
        h.div(".pc-buttons")[
            h.input(
                type="text",
                value=name,
                aria_label="Name of the group",
                placeholder="Name",
                data_name=True,
            ),
            h.button(type="button", data_do="remove")["Remove"],
        ],
        h.div(".pc-ticks")[
            (
                h.label(".pc-tick-box")[
                    h.input(type="checkbox", value=written(pile), checked=bool(on)), label
                ]
                for pile, label, on in boxes
            )
        ],
    ]
    return Markup(group)  # noqa: S704 - htpy has escaped it


def _suggestions(deck: Draft) -> Iterable[tuple[str, list[str]]]:
    """Groups that the list's own labels suggest, or that the want names but the deck lacks."""
    offers = dict(deck.read.categories) if deck.read else {}
    if "Lands" in offers and "Land" not in offers:
        offers["Land"] = offers.pop("Lands")
    basics = [
        pile for pile in deck.piles if fold(pile).removeprefix("snow-covered ") in _BASIC_LANDS
    ]
    if basics:
        offers.setdefault("Land", basics)
    for term in terms(deck.want) if deck.want else ():
        offers.setdefault(term.name, [])
    return [(name, members) for name, members in offers.items() if fold(name) not in deck.names][
        :16
    ]


def editor(texts: Mapping[str, str]) -> h.Node:
    """A fold for each group, and buttons to add one."""
    deck = draft(texts)
    if deck.groups is None or len(deck.piles) * (len(deck.groups) + 1) > _MOST_BOXES:
        return h.p(".pc-note")["These groups can be changed only as text."]
    piles = tuple(deck.piles.items())
    return [
        h.div(data_list=True)[
            (_group(name, tuple(members), piles) for name, members in deck.groups)
        ],
        h.template[_group("", (), piles)],
        h.div(".pc-buttons", data_follows=True)[
            h.button(type="button", data_do="add")["+ New group"],
            (
                h.button(
                    type="button",
                    data_do="add",
                    data_group=name,
                    data_members=json.dumps([*map(written, members)]),
                )[f"+ {name}"]
                for name, members in _suggestions(deck)
            ),
        ],
    ]
