"""Nothing that a reader makes is lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.launch import for_tests
from tests.browser.reader import PHONE, Visit, Widget, follow, visit
from tests.support import ROOT

DECK = {"list": "4 Ash Imp\n24 Bog\n32 Rest", "want": "2 Bog and Ash Imp", "turn": "2"}
KEY = "pycalc:/any-name/:inputs:draw-by-turn/:draw-by-turn"
FILL_STORAGE = """() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
        try { localStorage.setItem(`filler ${size}`, "x".repeat(size)) } catch {}
    }
}"""


def store(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def paste_a_deck(warm):
    return warm.open("deck-odds/?game=magic").enter(**DECK).reaches()


@pytest.mark.core
def test_work_is_back_at_the_bare_address_which_says_so_and_offers_the_example(warm):
    paste_a_deck(warm)
    follow(warm.page, "bingo-hits").reaches()
    widget = follow(warm.page, "deck-odds")
    widget.answers(DECK)
    expect(widget.kept).to_contain_text("These are your last inputs.")
    widget.button("Show the example").click()
    expect(widget.field("list")).to_be_empty()
    widget.button("Undo").click()
    widget.answers(DECK)


@pytest.mark.release
def test_work_outlasts_the_browser(playwright_driver, port, site, tmp_path):
    engine, options = for_tests(playwright_driver, optimising=False)
    with Host(port, site) as host:
        with engine.launch_persistent_context(tmp_path, viewport=PHONE, **options) as browser:
            visit(browser.pages[0], f"{host.url}deck-odds/?game=magic").enter(**DECK).reaches()
        with engine.launch_persistent_context(tmp_path, viewport=PHONE, **options) as browser:
            visit(browser.pages[0], f"{host.url}deck-odds/").answers(DECK)


def test_a_link_saves_nothing_until_it_is_edited_and_that_can_be_undone(warm):
    warm.open("deck-odds/?turn=5").reaches()
    assert warm.stored() == {}
    paste_a_deck(warm)
    before = warm.stored()
    widget = warm.open("deck-odds/?turn=5")
    widget.answers("turn=5")
    expect(widget.kept).to_contain_text("Your latest are still saved.")
    assert warm.stored() == before

    widget.enter(turn=6).enter(turn=7).answers("turn=7")
    widget.button("Undo").click()
    widget.answers(DECK)
    warm.open("deck-odds/").answers(DECK)


@pytest.mark.parametrize("loss", ["Clear list", "Start again", "a preset", "a file"])
def test_whatever_replaces_work_can_be_undone(warm, loss):
    widget = paste_a_deck(warm)
    if loss == "a file":
        file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": b"60 Other"}
        widget.editor("list").locator("[type=file]").set_input_files(file)
    elif loss == "a preset":
        widget.element.locator("[data-preset]").first.click()
    else:
        widget.button(loss).click()
    expect(widget.button("Undo")).to_be_in_viewport()
    widget.button("Undo").click()
    widget.answers(DECK)
    expect(widget.field("list")).to_have_value(DECK["list"])


def test_version_1_of_the_stored_inputs_opens_whole(warm):
    """The sample is what a release wrote. It stays as it is for good."""
    sample = json.loads((ROOT / "tests/released/inputs-v1.json").read_text("utf-8"))
    ((key, record),) = sample.items()
    store(warm.page, key, json.dumps(record))
    widget = warm.open("deck-odds/").reaches()
    for entry, chance in [(record, "65.54%"), (record["earlier"][0], "74.18%")]:
        expect(widget.value("chance")).to_have_text(chance)
        assert {name: widget.field(name).input_value() for name in entry["texts"]} == entry["texts"]
        widget.button("Earlier inputs").click()


@pytest.mark.parametrize(
    ("text", "words"), [("{half", "could not be read"), ('{"version": 2}', "newer version")]
)
def test_a_record_that_cannot_be_read_is_reported_and_left_alone(warm, text, words):
    store(warm.page, KEY, text)
    widget = warm.open("draw-by-turn/")
    expect(widget.kept).to_contain_text(words)
    widget.enter(turn=33).reaches()
    assert warm.stored()[KEY] == text
    warm.open("draw-by-turn/").answers("turn=33")


@pytest.mark.parametrize("trouble", ["full", "blocks"])
def test_work_that_cannot_be_stored_says_so_and_lasts_the_visit(host, new_page, trouble):
    page = new_page(may_throw=True)  # Material's own scripts do
    page.goto(host.url + Visit.RESTING_PLACE)
    if trouble == "full":
        page.evaluate(FILL_STORAGE)
    else:
        page.evaluate("""() => Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("No", "SecurityError") } }) && 0""")
    widget = follow(page, "draw-by-turn").enter(turn=33)
    expect(widget.kept).to_contain_text(trouble)
    widget.button("Any ace").click()
    widget.button("Undo").click()
    follow(page, "bingo-hits")
    follow(page, "draw-by-turn").answers("turn=33")


def test_two_tabs_keep_their_own_inputs_and_neither_loses_the_others(warm):
    first = warm.open("draw-by-turn/").enter(turn=11)
    second = visit(warm.page.context.new_page(), f"{warm.url}draw-by-turn/")
    expect(second.field("turn")).to_have_value("11")
    second.enter(turn=22).answers("turn=22")
    expect(first.field("turn")).to_have_value("11")
    first.enter(copies=3).button("Undo").click()
    first.answers("turn=22")
    first.button("Earlier inputs").click()
    Widget(warm.page).answers("turn=11&copies=3")
