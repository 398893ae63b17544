"""A reader's text never reorders the words around it."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import DESK

# Where each character of an element is drawn, as its line and its distance from the left.
_PLACES = """(element) => {
    const [places, range] = [[], document.createRange()];
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const node = walker.currentNode;
        for (let at = 0; at < node.length; at++) {
            range.setStart(node, at);
            range.setEnd(node, at + 1);
            const { top, left, width } = range.getBoundingClientRect();
            if (width) places.push([Math.round(top / 10), left, node.data[at]]);
        }
    }
    return places;
}"""


def as_drawn(element):
    """Its characters from left to right, a line at a time."""
    return "".join(character for *_, character in sorted(element.evaluate(_PLACES)))


@pytest.mark.parametrize(
    ("name", "drawn"), [("Imp\u202eabc", "Impabc"), ("A\u2069\u202eb", "Ab"), ("שלום!", "!םולש")]
)
def test_a_cards_name_leaves_the_sentence_and_a_message_in_order(warm, name, drawn):
    warm.page.set_viewport_size(DESK)
    widget = warm.open("deck-odds/").reaches()
    widget.enter(list=f"4 {name}\n56 Bog\n").reaches().enter(want=f'"{name}" by 2').reaches()
    sentence = widget.element.locator(".pc-sentence")
    expect(sentence).to_contain_text("by turn 2")
    assert f"{drawn}byturn2is44.48%." in as_drawn(sentence).replace(" ", "")
    widget.enter(want=f'"{name[:-1]}"').reaches("invalid")
    expect(widget.error("want")).to_contain_text("Did you mean")
    assert "whichisnotinthedeck." in as_drawn(widget.error("want")).replace(" ", "")


def test_a_hebrew_word_keeps_its_mark_on_the_left_on_the_callers_board(warm):
    words = "%0A".join(["שלום!", *"abcdefgh"])
    page = warm.open(f"bingo-caller/?game=words&size=3#words={words}").page
    word = page.locator("[data-state=ready] .pc-board button", has_text="שלום")
    assert as_drawn(word) == "!םולש"
    word.click()
    expect(page.locator(".pc-call")).to_have_text("שלום!")
    assert as_drawn(page.locator(".pc-call")) == "!םולש"
