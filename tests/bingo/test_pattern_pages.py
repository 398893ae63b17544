"""Drawing a pattern in the browser, with no syntax typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Visit, visit

CORNER = "XX.../X..../...../...../....."


def start_drawing(widget):
    editor = widget.editor("pattern")
    editor.locator("summary").first.click()
    editor.get_by_text("Draw your own").click()
    return editor


@pytest.mark.core
def test_a_drawn_pattern_is_answered_and_travels_in_the_address(warm):
    widget = warm.open("bingo-pattern/?game=75&pattern=line&calls=40").reaches()
    editor = start_drawing(widget)
    for cell in ("Row 1, column 1", "Row 1, column 2", "Row 2, column 1"):
        editor.get_by_label(cell).check()
    widget.answers({"pattern": CORNER, "calls": "40"})
    expect(widget.value("by_call")).to_have_text("14.63%")  # C(40, 3) / C(75, 3)

    editor.get_by_label("Any rotation").check()
    editor.get_by_label("Anywhere on the card").check()
    widget.button("Add an alternative").click()
    expect(editor.get_by_label("Row 1, column 1").nth(1)).to_be_focused()
    editor.get_by_label("Row 5, column 5").last.press("ArrowLeft")
    warm.page.keyboard.press("Space")
    inputs = {"pattern": f"{CORNER}:turns:slides|...../...../...../...../...X.", "calls": "40"}
    widget.answers(inputs)
    warm.open(widget.copied_link().removeprefix(warm.url)).answers(inputs)


def test_a_picture_chooses_its_pattern_and_is_outlined(warm):
    widget = warm.open("bingo-pattern/?calls=40").reaches()
    editor = widget.editor("pattern")
    editor.locator("summary").first.click()
    editor.locator("[value=four-corners]").click()
    widget.answers("calls=40&pattern=four-corners")
    editor.locator("summary").first.click()
    editor.get_by_label("Let more than one pattern win").check()
    editor.locator("[value=line]").click()
    widget.answers("calls=40&pattern=four-corners|line")
    expect(editor.locator("[aria-pressed=true]")).to_have_count(2)


def test_a_drawing_that_is_refused_stays(warm):
    widget = warm.open("bingo-pattern/?pattern=line").reaches()
    centre = start_drawing(widget).get_by_label("Row 3, column 3")
    centre.check()
    expect(widget.reaches("invalid").error("pattern")).to_contain_text("free")
    widget.enter(game="30").reaches("invalid")
    expect(centre).to_be_checked()
    widget.button("Fit it to 3 by 3").click()
    widget.answers("game=30&pattern=.../.../..X")


def test_taps_made_while_python_loads_are_stored_and_linked(host, page):
    host.faults["wasm"] = "hold"
    widget = visit(page, f"{host.url}bingo-pattern/").reaches("example")
    editor = start_drawing(widget)
    for cell in ("Row 1, column 1", "Row 1, column 2", "Row 2, column 1"):
        editor.get_by_label(cell).check()
    expect(widget.status).to_contain_text("The result shown is for other inputs")
    link = widget.copied_link()
    page.reload(wait_until="domcontentloaded")
    widget.reaches("busy")
    visit(page, f"{host.url}bingo-pattern/")  # The bare address has only what is stored.
    widget.button("Blackout in 55").click()
    widget.button("Undo").click()
    host.mend()
    drawn = {"pattern": CORNER, "calls": "30"}
    widget.answers(drawn)
    assert "pending" not in widget.copied_link()
    page.evaluate("localStorage.clear()")
    tour = Visit(page, host.url)
    tour.open(link.removeprefix(host.url)).answers(drawn)
    assert tour.stored() == {}  # Opening a link stores nothing.
    assert "pending" not in widget.copied_link()


def test_editors_wait_until_python_can_draw_their_real_values(host, page):
    host.faults["wasm"] = "hold"
    widget = visit(page, f"{host.url}bingo-pattern/").reaches("example")
    editor = start_drawing(widget)
    widget.enter(game="80")
    expect(editor.get_by_label("Row 1, column 1")).to_be_disabled()
    linked = visit(page.context.new_page(), f"{host.url}bingo-pattern/?pattern={CORNER}")
    expect(linked.editor("pattern").get_by_label("Row 1, column 1")).to_be_disabled()
    cover = "editor => getComputedStyle(editor, '::after').visibility"
    assert linked.editor("pattern").evaluate(cover) == "visible"

    host.mend()
    expect(editor.locator(".pc-canvas input")).to_have_count(16)
    editor.get_by_label("Row 4, column 4").check()
    widget.answers("game=80&calls=30&pattern=..../..../..../...X")
    expect(linked.reaches().editor("pattern").locator(".pc-canvas :checked")).to_have_count(3)
