"""The event's bar as a tool. It has no fields, as the tool below it on the page has them."""

from dataclasses import dataclass

from pycalc.framework.tool import Tool


@dataclass(frozen=True)
class NoInputs:
    """The bar takes nothing from the address but the event's id."""


EVENT_BAR = Tool(
    name="bingo-event",
    summary="Names the current bingo event, and makes the page's bingo tool a view of it.",
    inputs=NoInputs,
    element="pycalc.bingo.event.bar:element",
    actions={
        "edit-words": "pycalc.bingo.event.word_edits:edit_words",
        "phone-links": "pycalc.bingo.phones.handing_out:phone_links",
    },
)
