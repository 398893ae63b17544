"""A deck's other questions, any of which can change places with the one being asked."""

from dataclasses import replace

import htpy as h

from pycalc.decks.engine.syntax import write_want
from pycalc.decks.engine.want import describe, rewrite, terms
from pycalc.decks.odds.compare import read_questions, write_questions
from pycalc.decks.shared.draft import READS, draft
from pycalc.errors import InputError
from pycalc.framework.editor import Action, Change, Editor, Texts, button
from pycalc.framework.numbers import tidy


def _turn(texts: Texts) -> int | None:
    turn = tidy(texts.get("turn", ""))
    return int(turn) if turn.isdecimal() and len(turn) < 5 else None


def _draw(texts: Texts) -> h.Node:
    try:
        wants, deck = read_questions(texts.get("questions", "")), draft(texts)
    except InputError:
        return h.p(".pc-note.pc-text-only")["These questions can be changed only as text."]

    def row(place: int, text: str) -> h.Element:
        want = deck.read(text)
        words = describe(want, _turn(texts) or 0) if want else text
        return h.li[
            button(words, "show", place, data_focus=f"question {place}"),
            button("×", "remove", place, class_="pc-link", aria_label=f"Remove {words}"),
        ]

    return [
        h.ul(".pc-items")[(row(place, text) for place, text in enumerate(wants))],
        h.div(".pc-buttons")[
            button("+ Keep this question, to ask another", "keep", data_focus="keep")
        ],
    ]


def _dated(texts: Texts) -> str:
    """The want being asked, with its turn written in, so that it means the same on its own."""
    want, turn = draft(texts).read(texts["want"]), _turn(texts)
    if want is None or turn is None:
        raise InputError(
            "questions", "can take only a question that has no mistake. Mend it first."
        )
    return write_want(rewrite(want, lambda t: replace(t, by=turn) if t.by is None else t))


def _keep(texts: Texts, _action: Action) -> Change:
    wants = dict.fromkeys([*read_questions(texts["questions"]), _dated(texts)])
    return Change({"questions": write_questions(wants)}, "keep")


def _show(texts: Texts, action: Action) -> Change:
    wants, (place,) = read_questions(texts["questions"]), action.at
    changes = {"want": wants[place]}
    if want := draft(texts).read(wants[place]):
        latest = max(term.by or 0 for term in terms(want))
        if all(term.by is not None for term in terms(want)):
            undated = rewrite(want, lambda t: replace(t, by=None) if t.by == latest else t)
            changes = {"want": write_want(undated), "turn": str(latest)}
    if texts["want"].strip():
        wants.append(_dated(texts))
    return Change(
        changes | {"questions": write_questions(dict.fromkeys(wants))}, f"question {place}"
    )


def _remove(texts: Texts, action: Action) -> Change:
    wants = read_questions(texts["questions"])
    del wants[action.at[0]]
    return Change({"questions": write_questions(wants)}, "keep", "A question was removed.")


EDITOR = Editor(
    (*READS, "turn", "questions"), _draw, {"keep": _keep, "show": _show, "remove": _remove}
)
