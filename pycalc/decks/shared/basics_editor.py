"""The Basic Pokémon, ticked by name."""

import htpy as h

from pycalc.decks.piles import read_count, read_names, write_names
from pycalc.decks.shared.controls import tick_list
from pycalc.decks.shared.draft import DECK_FIELDS, draft
from pycalc.framework.editor import Action, Change, Editor, Texts


def _chosen(texts: Texts) -> list[str]:
    deck = draft(texts)
    return [
        deck.deck.find(name) or name for name in read_names(texts.get("basics", ""), deck.names)
    ]


def _draw(texts: Texts) -> h.Node:
    deck, chosen = draft(texts).deck, _chosen(texts)
    pokemon = deck.groups.get(deck.find("Pokémon") or "", deck.piles)
    labels = {
        name: f"{n} {name}" for name, n in deck.piles.items() if name in pokemon or name in chosen
    }
    for name in chosen:
        labels.setdefault(name, name if read_count(name) is None else f"{name} other cards")
    return tick_list((name, label, name in chosen) for name, label in labels.items())


def _tick(texts: Texts, action: Action) -> Change:
    name = action.values["value"]
    names = [other for other in _chosen(texts) if other != name]
    return Change({"basics": write_names([*names, name] if "ticked" in action.values else names)})


EDITOR = Editor((*DECK_FIELDS, "groups", "basics"), _draw, {"tick": _tick})
