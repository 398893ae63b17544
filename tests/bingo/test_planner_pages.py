"""The planner's editor, and what reaches the paper by each way of printing."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.browser.reader import until

WATCH_PRINTING = """() => {
    Object.assign(window, { dialogs: 0, handedOut: [], print: () => { dialogs++ } });
    window.notePrinted ??= ({ detail }) => handedOut.push(detail.count);
    addEventListener("pycalc-printed", notePrinted);
}"""
PRINT_SHEETS = """async (html) => {
    const main = document.querySelector("script[src$='main.js']").src;
    (await import(new URL("actions.js", main))).printSheets(html);
}"""
# The page gives no sign that its sheets are ready, other than what it would print.
SHEETS_ARE_READY = """() => {
    dispatchEvent(new Event("beforeprint"));
    const isReady = !document.querySelector(".pc-not-ready");
    dispatchEvent(new Event("afterprint"));
    return isReady;
}"""


@pytest.fixture
def tab(warm):
    warm.page.emulate_media(media="null")
    warm.page.evaluate(WATCH_PRINTING)
    yield warm.page
    warm.page.keyboard.press("Shift")  # Any sheets go at the next key.


def paper(page):
    """What the browser's own Print gives."""
    return pypdfium2.PdfDocument(page.pdf(print_background=True, prefer_css_page_size=True))


def words_on(document):
    return " ".join(" ".join(sheet.get_textpage().get_text_range().split()) for sheet in document)


def test_stages_prizes_and_limits_need_no_typed_programme(warm):
    plan = warm.open("bingo-night/?game=30&players=4&programme=x; line").reaches()
    games = plan.editor("programme")
    games.get_by_text("Add a game or a stage").click()
    games.get_by_label("Add as").select_option(label="the next stage of game 1")
    games.locator("[data-do=add][value=four-corners]").click()
    games.get_by_text("Prizes and limits").click()
    games.get_by_label("Prize for stage 2 of game 1").press_sequentially("tea, or $1")
    games.get_by_label("Call limit for stage 2 of game 1").press_sequentially("20")
    plan.reaches().button("Remove stage 1 of game 1").click()
    expect(plan.field("programme")).to_have_value("four-corners in 20 for tea, or $1; line")
    expect(plan.element.locator("[data-notice]")).to_contain_text("in 20 calls for tea, or $1")


def test_an_old_timetable_is_not_printed_by_any_route(warm, tab):
    plan = warm.open("bingo-night/?game=30&players=4&programme=x").reaches()
    assert "The end" in words_on(paper(tab))
    plan.enter(players="many").reaches("invalid")
    for label in ("Print it", "Print"):
        plan.button(label).click()
        expect(plan.field("players")).to_be_focused()
    assert tab.evaluate("dialogs") == 0
    printed = words_on(paper(tab))
    assert "have a mistake" in printed
    assert "The end" not in printed


def test_a_timetable_that_is_asked_for_too_soon_waits_for_the_new_answer(warm, tab):
    plan = warm.open("bingo-night/?game=30&players=4&programme=x").reaches()
    plan.field("start").evaluate("""(box) => {
        box.value = "6pm";
        box.dispatchEvent(new Event("input", { bubbles: true }));
        document.querySelector("[data-action=print-table]").click();
    }""")
    until(tab, "dialogs === 1")
    expect(tab.locator(".pc-notice")).to_contain_text("6pm")


def test_the_browsers_print_gives_the_cards_on_white_and_reports_them_once(warm, tab):
    cards = warm.open("bingo-print/?game=30&count=3&set=OWN").reaches()
    until(tab, SHEETS_ARE_READY)
    tab.evaluate(WATCH_PRINTING)
    tab.locator("[data-md-color-scheme=slate]").evaluate("(choice) => choice.click()")
    expect(tab.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    document = paper(tab)
    tab.locator("input[data-md-color-scheme=default]").evaluate("(choice) => choice.click()")
    assert "OWN, card 3" in words_on(document)
    assert "Handing out" not in words_on(document)
    for sheet in document:
        picture = sheet.render(scale=0.5).to_pil().convert("L")
        assert picture.getpixel((1, 1)) == 255
        assert picture.histogram()[255] > 0.8 * picture.width * picture.height
    assert tab.evaluate("handedOut") == ["3"]

    cards.enter(count="many").reaches("invalid")
    assert "press “Print the cards”" in words_on(paper(tab))
    assert tab.evaluate("handedOut") == ["3"]


def test_the_button_reports_its_cards_once_and_other_sheets_report_nothing(warm, tab):
    warm.open("bingo-print/?game=30&count=2&set=OWN").reaches().button("Print the cards").click()
    until(tab, "dialogs === 1")
    assert "OWN, card 2" in words_on(paper(tab))
    tab.evaluate(PRINT_SHEETS, '<p class="pc-sheets">Some slips</p>')
    assert words_on(paper(tab)) == "Some slips"
    assert tab.evaluate("handedOut") == ["2"]
