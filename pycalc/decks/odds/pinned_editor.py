"""Pinning a build, so that later edits can be compared with it."""

import htpy as h

from pycalc.decks.odds.compare import open_pinned, pinned_text
from pycalc.decks.piles import MAX_DECK
from pycalc.decks.shared.draft import DECK_FIELDS, draft, source_of
from pycalc.decks.shared.source import open_deck
from pycalc.errors import InputError
from pycalc.framework.editor import Action, Change, Editor, Texts, button
from pycalc.framework.number_fields import Whole
from pycalc.framework.wording import listing

_SIZE = Whole("Deck size", "60", low=1, high=MAX_DECK)


def _differences(texts: Texts) -> str:
    try:
        before = open_pinned(texts["pinned"], source_of(texts)).piles
    except InputError:
        return "The pinned build cannot be read."
    now = draft(texts).deck.piles
    changes = {name: now.get(name, 0) - before.get(name, 0) for name in {**now, **before}}
    words = [
        f"{change:+} {name}".replace("-", "−", 1 if change < 0 else 0)
        for name, change in changes.items()
        if change
    ]
    return (
        f"Since you pinned it: {listing(words, most=12)}."
        if words
        else "It is pinned. Now edit your deck."
    )


def _draw(texts: Texts) -> h.Node:
    if not texts.get("pinned", "").strip():
        return [
            h.p(".pc-note")[
                "Pin this build and then edit it, to see each question’s chance for both."
            ],
            h.div(".pc-buttons")[button("Pin this build", "pin", data_focus="pin")],
        ]
    return [
        h.p(".pc-note")[_differences(texts)],
        h.div(".pc-buttons")[
            button("Pin this one instead", "pin", data_focus="pin"), button("Unpin", "unpin")
        ],
    ]


def _pin(texts: Texts, _action: Action) -> Change:
    size = int(_SIZE.read(texts.get("deck", _SIZE.default))[1])
    source = source_of(texts)._replace(size=size)
    loss = "The earlier pinned build was replaced." if texts["pinned"].strip() else ""
    return Change({"pinned": pinned_text(source, open_deck(source).deck)}, "pin", loss)


def _unpin(_texts: Texts, _action: Action) -> Change:
    return Change({"pinned": ""}, "pin", "The build was unpinned.")


EDITOR = Editor((*DECK_FIELDS, "pinned"), _draw, {"pin": _pin, "unpin": _unpin})
