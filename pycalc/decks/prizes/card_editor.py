"""One card of the deck, chosen from a menu."""

import htpy as h

from pycalc.decks.shared.controls import menu
from pycalc.decks.shared.draft import DECK_FIELDS, draft
from pycalc.framework.editor import Action, Change, Editor, Texts, action_attributes


def _draw(texts: Texts) -> h.Node:
    deck, typed = draft(texts).deck, texts.get("card", "").strip()
    chosen = deck.find(typed) or typed
    labels = {"": "The one with fewest copies"} | {name: name for name in deck.piles}
    labels.setdefault(chosen, chosen)
    return menu(
        {**action_attributes("choose"), "data-role": "card", "aria-label": "Card"}, labels, chosen
    )


def _choose(_texts: Texts, action: Action) -> Change:
    return Change({"card": action.values["card"]})


EDITOR = Editor((*DECK_FIELDS, "card"), _draw, {"choose": _choose})
