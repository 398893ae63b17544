"""A want, built with menus and buttons."""

from dataclasses import replace
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pycalc.decks.engine.syntax import MAX_TERMS, write_want
from pycalc.decks.engine.want import Term
from pycalc.decks.odds.want_rows import BOUNDS, Hand, bound_of, from_hands, read_row, to_hands
from pycalc.decks.shared.draft import READS, draft
from pycalc.errors import InputError
from pycalc.framework.editor import Action, Change, Editor, Texts, action_attributes, button
from pycalc.spelling import fold


def _hands(texts: Texts) -> list[Hand] | None:
    """The rows of the want: none if it is blank, and None if rows cannot show it."""
    if want := draft(texts).read(texts.get("want", "")):
        return to_hands(want)
    return None if texts.get("want", "").strip() else []


@lru_cache(maxsize=64)
def _row(
    at: tuple[int, ...], term: Term, names: tuple[str, ...], turn: str, *, shares: bool
) -> Markup:
    bound = bound_of(term)
    count = term.low or term.high or (1 if bound == "none" else 0)
    labels = {name: name for name in names}
    labels.setdefault(term.name, f"{term.name} (not in deck)")

    def number(role: str, label: str, value: int | None, placeholder: str = "") -> h.VoidElement:
        return h.input(
            type="text",
            inputmode="numeric",
            data_role=role,
            aria_label=label,
            value=value,
            placeholder=placeholder or None,
        )

    row = h.div(".pc-row", action_attributes("set", *at))[
        h.select(data_role="bound", aria_label="How many")[
            (h.option(value=key, selected=key == bound)[label] for key, label in BOUNDS.items())
        ],
        number("count", "Count", count),
        number("high", "Up to", term.high if bound == "range" else count + 1),
        h.select(data_role="card", aria_label="Card or group", data_focus=_focus(*at))[
            (
                h.option(value=name, selected=name == term.name)[text]
                for name, text in labels.items()
            )
        ],
        h.label(".pc-by")["by turn", number("by", "Deadline", term.by, turn)],
        (shares or term.separate)
        and h.label(".pc-tick-box", title="A card that is in two groups then counts for only one")[
            h.input(type="checkbox", data_role="separate", checked=term.separate), "Its own card"
        ],
        button("+ or", "or", *at),
        button("×", "remove", *at, aria_label="Remove this row"),
    ]
    return Markup(row)  # noqa: S704 - htpy has escaped it


def _overlaps(texts: Texts, hands: list[Hand]) -> dict[str, set[str]]:
    """For each name in the rows that shares a card with others, those others."""
    deck = draft(texts).deck
    wanted = {
        t.name for hand in hands for need in hand for t in need if t.low and deck.find(t.name)
    }
    cards = {name: deck.members(name, "want") for name in wanted}
    others = {name: {o for o in wanted - {name} if cards[o] & cards[name]} for name in wanted}
    return {name: found for name, found in others.items() if found}


def _focus(*at: int) -> str:
    return f"row {' '.join(map(str, at))}"


def _draw(texts: Texts) -> h.Node:
    hands, names = _hands(texts), draft(texts).names
    start_again = button("Start again", "clear")
    if hands is None:
        return [
            h.p(".pc-note.pc-text-only")["Rows cannot show this. Change the text, or start again."],
            h.div(".pc-buttons")[start_again],
        ]

    sharing = set(_overlaps(texts, hands))

    def hand(place: int, needs: Hand) -> h.Element:
        rows = (
            [
                _row((place, n, r), term, names, texts.get("turn", ""), shares=term.name in sharing)
                for r, term in enumerate(need)
            ]
            for n, need in enumerate(needs)
        )
        is_last = place == len(hands) - 1  # The last hand's "+ and" button is drawn below.
        return h.div(".pc-hand")[
            (h.div(".pc-need")[need] for need in rows),
            not is_last and button("+ and", "and", place),
        ]

    return [
        h.div[(hand(place, needs) for place, needs in enumerate(hands))],
        h.div(".pc-buttons")[
            button("+ and" if hands else "+ Add a card", "and", data_focus="add"),
            bool(hands) and [button("+ or a different hand", "hand"), start_again],
        ],
    ]


def _new_row(texts: Texts, hands: list[Hand]) -> Term:
    """A new row, which asks for the first card or group that the want does not name yet."""
    names = draft(texts).names
    used = [fold(term.name) for hand in hands for need in hand for term in need]
    if not names:
        raise InputError("want", "has no cards to choose from yet. Name some, or paste a list.")
    if len(used) >= MAX_TERMS:
        raise InputError("want", f"may have {MAX_TERMS} rows. Put alike cards in a group.")
    return Term(next((name for name in names if fold(name) not in used), names[0]))


def _change(hands: list[Hand], focus: str = "", loss: str = "") -> Change:
    want = from_hands(hands)
    return Change({"want": write_want(want) if want else ""}, focus, loss)


def _set(texts: Texts, action: Action) -> Change:
    hands, (hand, need, row) = _hands(texts) or [], action.at
    old, new = hands[hand][need][row], read_row(action.values)
    if new.separate != old.separate:  # One separate row alone would change nothing.
        rivals = _overlaps(texts, hands).get(old.name, set())
        for rows in hands[hand]:
            rows[:] = [replace(t, separate=new.separate) if t.name in rivals else t for t in rows]
    hands[hand][need][row] = new
    return _change(hands)


def _or(texts: Texts, action: Action) -> Change:
    hands, (hand, need, row) = _hands(texts) or [], action.at
    hands[hand][need].insert(row + 1, _new_row(texts, hands))
    return _change(hands, _focus(hand, need, row + 1))


def _and(texts: Texts, action: Action) -> Change:
    hands = _hands(texts) or [[]]
    hand = action.at[0] if action.at else len(hands) - 1
    hands[hand].append([_new_row(texts, hands)])
    return _change(hands, _focus(hand, len(hands[hand]) - 1, 0))


def _hand(texts: Texts, _action: Action) -> Change:
    hands = _hands(texts) or []
    hands.append([[_new_row(texts, hands)]])
    # "A or B" is one need, so a second hand stands apart only once one of them has two.
    if all(len(needs) == 1 for needs in hands):
        hands[-1].append([_new_row(texts, hands)])
    return _change(hands, _focus(len(hands) - 1, 0, 0))


def _remove(texts: Texts, action: Action) -> Change:
    hands, (hand, need, row) = _hands(texts) or [], action.at
    del hands[hand][need][row]
    return _change(hands, "add", "A row was removed.")


def _clear(texts: Texts, _action: Action) -> Change:
    hands = [[[_new_row(texts, [])]]] if draft(texts).names else []
    return _change(hands, _focus(0, 0, 0) if hands else "add", "The question was cleared.")


EDITOR = Editor(
    (*READS, "turn"),
    _draw,
    {"set": _set, "or": _or, "and": _and, "hand": _hand, "remove": _remove, "clear": _clear},
)
