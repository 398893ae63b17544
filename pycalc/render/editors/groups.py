"""Groups, made by ticking cards."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pycalc.decks.names import fold, is_basic_land, is_only_basics, written
from pycalc.decks.want import terms
from pycalc.render.editors.decks import Draft, draft
from pycalc.wording import plural

_MOST_BOXES = 3_000  # over all groups; past this the page would crawl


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
    if basics := [*filter(is_basic_land, deck.piles)]:
        offers.setdefault("Land", basics)
    for term in terms(deck.want) if deck.want else ():
        offers.setdefault(term.name, [])
    return [(name, members) for name, members in offers.items() if fold(name) not in deck.names][
        :16
    ]


def _notes(deck: Draft) -> Iterator[str]:
    """How many cards each group holds, and the groups that are still to be made."""
    copies = {fold(pile): count for pile, count in deck.piles.items()}
    for name, members in deck.groups or ():
        if all(fold(member) in copies for member in members):
            held = sum(copies[member] for member in set(map(fold, members)))
            basics = deck.read and is_only_basics(name, members)
            more = ", all basics. Tick any other lands" if basics else ""
            yield f"{name}: {plural(held, 'card')}{more}."
    for name in dict.fromkeys(term.name for term in terms(deck.want)) if deck.want else ():
        if fold(name) not in deck.names:
            yield f"No card is called {name}. If it is a group, add it below and tick its cards."


def editor(texts: Mapping[str, str]) -> h.Node:
    """A fold for each group, and buttons to add one."""
    deck = draft(texts)
    if deck.groups is None or len(deck.piles) * (len(deck.groups) + 1) > _MOST_BOXES:
        return h.p(".pc-note")["These groups can be changed only as text."]
    piles = tuple(deck.piles.items())
    return [
        h.div(data_follows=True)[(h.p(".pc-note.pc-tally")[note] for note in _notes(deck))],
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
