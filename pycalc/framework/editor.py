"""An editor is pictures and buttons that stand in for typing a field's text.

The text stays the truth, and Python owns both directions. It draws an editor from the form's
texts, however wrong they are. The page reports what the reader did there as an `Action`, and
Python answers with the new text.
"""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import NamedTuple, TypeAlias

import htpy as h

from pycalc.framework.fields import Field

Texts: TypeAlias = Mapping[str, str]  # what the form holds, by field


class Action(NamedTuple):
    """What the reader did, as the page read it from the attributes that `action_attributes` wrote.

    `values` holds a button's `value`, or each `data-role` control within the part that changed.
    A tick box is there only while it is ticked.
    """

    do: str
    at: tuple[int, ...]
    values: Mapping[str, str]


class Change(NamedTuple):
    """The fields that an action changed, with their new texts."""

    texts: Texts
    focus: str = ""  # the `data-focus` of the control that should have the keyboard next
    loss: str = ""  # if work was replaced or removed, a sentence that says so; it can be undone


class Editor(NamedTuple):
    """`draw` depends only on the fields that it `reads`. `actions` are named by their `do`."""

    reads: tuple[str, ...]
    draw: Callable[[Texts], h.Node]
    actions: Mapping[str, Callable[[Texts, Action], Change]]

    def edit(self, texts: Texts, action: Action) -> Change:
        """Carry out an action. One with a value that cannot be written raises `InputError`."""
        return self.actions[action.do](texts, action)


def editor_of(field: Field) -> Editor:
    """A field's editor, which is imported when it is first needed."""
    editor: Editor = resolve_name(field.editor)
    return editor


def action_attributes(do: str, *at: int) -> dict[str, h.Attribute]:
    """The attributes that make a control report an action, at a place such as a row's number."""
    return {"data-do": do, "data-at": " ".join(map(str, at)) or None}


def button(label: h.Node, do: str, *at: int, **attributes: h.Attribute) -> h.Element:
    """A button that reports an action."""
    return h.button(action_attributes(do, *at), type="button", **attributes)[label]
