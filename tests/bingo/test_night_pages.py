"""A whole bingo night: plan it, print it, call it, and check its claims."""

import json
import re

import pytest
from playwright.sync_api import expect

from pycalc import bingo_print
from tests.browser.reader import PYTHON, Widget, until, visit
from tests.support import BASE, ROOT

KEY = f"pycalc:{BASE}:night"


def caller(page):
    return page.locator("pycalc-caller[data-state=ready]")


def press(page, label):
    caller(page).get_by_role("button", name=label, exact=True).click()


def calls(page):
    caller(page).wait_for()
    return json.loads(page.evaluate("(key) => localStorage.getItem(key)", KEY))["night"]["calls"]


def check(page, card):
    caller(page).get_by_label("Card number").fill(str(card))
    press(page, "Check")
    return caller(page).locator("[data-part=claim]")


def print_cards(widget):
    widget.page.evaluate("() => { window.printed = false; print = () => { printed = true } }")
    widget.reaches().button("Print the cards").click()
    until(widget.page, "window.printed")


@pytest.mark.core
def test_a_whole_night_with_no_signal(host, offline_page):
    page = offline_page
    plan = visit(page, f"{host.url}bingo-night/?players=4&cards-each=2&programme=x").reaches()
    games = plan.editor("programme")
    games.get_by_text("Add a game or a stage").click()
    games.locator("[data-do=add][value=line]").click()
    expect(games).to_contain_text("a further stage for game 2")
    games.locator("[data-do=extend][value=blackout]").click()
    plan.button("Remove game 1").click()
    expect(plan.field("programme")).to_have_value("line > blackout")
    plan.reaches().element.get_by_role("link", name="Print the cards").click()

    expect(page.locator("[name=bingo-print] [name=count]")).to_have_value("8")
    printer = Widget(page).enter(set="Hall")
    print_cards(printer)
    printed = page.locator(".pc-sheets .pc-card").nth(4).locator("td").all_text_contents()
    assert printed == [
        str(cell) for row in bingo_print(set="hall", count=5)[4].rows for cell in row
    ]
    printer.element.get_by_role("link", name="Call this set").click()

    for number in printed[:4]:
        press(page, number)
    expect(check(page, 5)).to_contain_text(
        f"has not won. For a line, it still needs O {printed[4]}"
    )
    page.reload()
    press(page, printed[4])
    expect(check(page, 5)).to_contain_text("Card 5 of set HALL has won. It made a line on call 5")
    press(page, "Next stage: Blackout")
    expect(caller(page)).to_contain_text("stage 2 of 2: Blackout")
    assert calls(page) == [*map(int, printed[:5])]


def test_a_game_survives_a_dead_worker_a_link_and_a_second_thought(warm):
    page = warm.page
    warm.open("bingo-caller/?game=30&programme=blackout")
    caller(page).wait_for()
    for _ in range(3):
        page.keyboard.press("Space")
    press(page, "Undo")
    before = calls(page)
    assert len(set(before)) == 2

    page.evaluate(f"async () => {PYTHON}.interrupt()")
    press(page, "Next call")
    expect(caller(page)).to_contain_text("Call 3 of 30")
    page.once("dialog", lambda question: question.dismiss())
    press(page, "Next game")
    warm.open("bingo-caller/?game=90")
    expect(caller(page)).to_contain_text("A game is under way")
    assert calls(page)[:2] == before

    page.once("dialog", lambda question: question.accept())
    press(page, "Start the night in my link")
    expect(caller(page).locator(".pc-board button")).to_have_count(90)
    press(page, "Back to the last game")
    expect(caller(page)).to_contain_text("Call 3 of 30")


def test_a_plans_link_to_the_caller_takes_the_set_that_was_last_printed(warm):
    print_cards(warm.open("bingo-print/").reaches().enter(set="Hospice"))
    warm.open("bingo-caller/?game=75&count=8&programme=x")
    expect(check(warm.page, 1)).to_contain_text("of set HOSPICE")


def test_printing_from_a_link_is_remembered_for_that_game_alone(warm):
    page = warm.page
    for link in ("game=75&set=FRI", "game=30&set=KIDS&count=12"):
        print_cards(warm.open(f"bingo-print/?{link}"))
    warm.open("bingo-caller/")
    expect(caller(page)).to_contain_text("You are calling for 12 cards of set KIDS")
    warm.open("bingo-caller/?game=75&count=8")
    expect(caller(page)).to_contain_text("You are calling for 8 cards of set FRI")


def test_a_wrong_set_is_put_right_without_losing_a_call(warm):
    page = warm.page
    warm.open("bingo-caller/?game=75&set=A")
    press(page, "Next call")
    before = calls(page)
    caller(page).get_by_text("Set up the night").click()
    caller(page).get_by_label("Name of the set").fill("fri")
    press(page, "Change only the set and the cards in play")
    box = caller(page).get_by_label("Card number")
    box.fill("1")
    box.press("Enter")
    expect(caller(page)).to_contain_text("Card 1 of set FRI has not won")
    assert calls(page) == before
    page.keyboard.press("Space")
    expect(caller(page)).to_contain_text("Call 2 of 75")


def test_words_that_a_link_pushes_out_of_the_set_up_can_be_brought_back(warm):
    page = warm.page
    warm.open("bingo-caller/")
    caller(page).get_by_label("Game", exact=True).select_option("words")
    caller(page).get_by_label("Words", exact=True).fill("cow, pig")
    warm.open("bingo-caller/?game=30")
    caller(page).get_by_text("Set up the night").click()
    press(page, "Bring back the words that I pasted")
    expect(caller(page).get_by_label("Words", exact=True)).to_have_value("cow, pig")


def test_the_timetable_prints_alone(warm):
    page = warm.page
    page.evaluate("() => { window.print = () => {} }")
    warm.open("bingo-night/").reaches().button("Print it").click()
    page.emulate_media(media="print")
    expect(page.locator(".pc-notice")).to_contain_text("The end")
    assert page.locator(".pc-notice .pc-table").evaluate(
        "box => box.scrollHeight <= box.offsetHeight"
    )
    expect(page.locator("pycalc-calculator")).to_be_hidden()
    page.keyboard.press("Shift")  # The sheets go at the next touch or key.
    expect(page.locator("pycalc-calculator")).to_be_visible()


def test_the_timer_calls_aloud_with_the_screen_awake_until_a_claim_is_checked(warm):
    page = warm.page
    saved = (ROOT / "tests/released/night-v1.json").read_text("utf-8")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, saved])
    page.evaluate("""() => {
        speechSynthesis.speak = ({ text }) => { window.said = text };
        navigator.wakeLock.request = async () => (window.lock = { release() {} });
    }""")
    warm.open("bingo-caller/")
    caller(page).get_by_label("Speak").check()
    caller(page).get_by_label("Timer").select_option("4")
    expect(caller(page)).to_contain_text("Call 5 of 75")
    check(page, 1)
    expect(caller(page).get_by_label("Timer")).to_have_value("")
    expect(caller(page).locator(".pc-call")).to_have_text(page.evaluate("window.said"))
    assert page.evaluate("Boolean(window.lock)")


@pytest.mark.parametrize(
    ("inputs", "pages"),
    [
        ("game=75&count=13&per-sheet=6&paper=letter&title=" + "Long title " * 5, 4),
        ("game=75&count=2&per-sheet=1", 3),
        ("game=90&count=12&paper=letter", 3),
        ("game=80&count=5&per-sheet=2", 4),
        ("game=words&size=3&count=8&words=a,b,c,d,e,WWWWWW," + "长" * 40 + "," + "go on " * 13, 3),
    ],
    ids=lambda part: str(part)[:16],
)
def test_sheets_print_whole_with_nothing_of_the_site(warm, inputs, pages):
    page = warm.page
    page.evaluate("window.printed = false")
    print_cards(warm.open(f"bingo-print/?{inputs}"))
    page.emulate_media(media="print")
    expect(page.locator("body > :visible")).to_have_class(re.compile("pc-sheets"))
    heights = page.locator(".pc-sheets td").evaluate_all("all => all.map((td) => td.offsetHeight)")
    assert max(heights) - min(heights) <= 1
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == pages
    page.keyboard.press("Escape")
    expect(page.locator(".pc-sheets")).to_have_count(0)
