"""Drawing a pattern, and building a want, with no syntax typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.reader import Widget, offline_status, visit

LIST = "My deck\n\n4 Ash Imp\n3 Wick, the Old\n12 Bog\n10 Fen\n31 Filler\n\nSideboard\n2 Pup\n"
online_and_offline = pytest.mark.parametrize("online", [True, False], ids=["online", "offline"])


def open_page(host, page, path, online):
    if not online:
        visit(page, host.url)
        offline_status(page)
        host.stop()
    return visit(page, host.url + path).reaches()


@pytest.mark.core
@online_and_offline
def test_a_drawn_pattern_is_answered_and_travels_in_the_address(host, page, online):
    widget = open_page(host, page, "bingo-pattern/?game=75&pattern=line&calls=40", online)
    editor = widget.editor("pattern")
    editor.get_by_text("Draw your own").click()
    for cell in ("Row 1, column 1", "Row 1, column 2", "Row 2, column 1"):
        editor.get_by_label(cell).check()
    corner = "XX.../X..../...../...../....."
    widget.answers({"pattern": corner, "calls": "40"})
    expect(widget.value("by_call")).to_have_text("14.63%")  # C(40, 3) / C(75, 3)

    editor.get_by_label("Any rotation").check()
    editor.get_by_label("Anywhere on the card").check()
    widget.button("Add an alternative").click()
    editor.get_by_label("Row 5, column 5").last.press("ArrowLeft")
    page.keyboard.press("Space")
    inputs = {"pattern": f"{corner}:turns:slides|...../...../...../...../...X.", "calls": "40"}
    widget.answers(inputs)
    visit(page.context.new_page(), widget.copied_link()).answers(inputs)


def test_a_picture_chooses_its_pattern(host, page):
    widget = visit(page, f"{host.url}bingo-pattern/?calls=40").reaches()
    widget.editor("pattern").get_by_text("Choose from pictures").click()
    widget.editor("pattern").locator("[data-pattern=four-corners]").click()
    widget.answers("calls=40&pattern=four-corners")


def test_a_drawing_that_is_refused_stays(host, page):
    widget = visit(page, f"{host.url}bingo-pattern/?pattern=line").reaches()
    widget.editor("pattern").get_by_text("Draw your own").click()
    centre = widget.editor("pattern").get_by_label("Row 3, column 3")
    centre.check()
    expect(widget.reaches("invalid").error("pattern")).to_contain_text("free")
    widget.enter(game="30").reaches("invalid")
    expect(centre).to_be_checked()


@pytest.mark.core
@online_and_offline
def test_a_pasted_list_and_buttons_alone_give_an_answer_and_a_link(host, page, online):
    widget = open_page(host, page, "deck-odds/?game=magic", online).enter(list=LIST)
    expect(widget.editor("list")).to_contain_text("60 cards")
    widget.button("+ New group").click()
    widget.editor("groups").get_by_label("Name of the group").fill("Mana")
    for card in ("12 Bog", "10 Fen"):
        widget.editor("groups").get_by_label(card).check()

    rows = widget.editor("want").locator(".pc-row")
    widget.button("Start again").click()
    rows.first.get_by_label("Card or group").select_option(label="Mana")
    rows.first.get_by_label("Count").fill("2")
    rows.first.get_by_label("Deadline").fill("2")
    widget.button("+ and").click()
    rows.last.get_by_label("Card or group").select_option(label="Ash Imp")
    rows.last.get_by_role("button", name="+ or").click()
    rows.last.get_by_label("Card or group").select_option(label="Wick, the Old")

    want = '2 Mana by 2 and (Ash Imp or "Wick, the Old")'
    inputs = {"list": LIST, "groups": "Mana = Bog, Fen", "want": want}
    expect(widget.field("want")).to_have_value(want)
    widget.answers(inputs)
    link = widget.copied_link()
    assert "Filler" in link.split("#")[1]
    visit(page.context.new_page(), link).answers(inputs)
    assert host.fetches("Filler") == []


def test_a_commander_list_is_led_to_a_whole_land_group(host, page):
    widget = visit(page, f"{host.url}deck-odds/?game=commander&want=3 Land&target=85").reaches()
    groups = widget.enter(list="22 Forest\n14 Old Tower\n63 Rest").editor("groups")
    expect(groups).to_contain_text("No card is called Land")
    widget.button("+ Land").click()
    expect(groups).to_contain_text("Land: 22 cards, all basics. Tick any other lands.")
    groups.get_by_label("14 Old Tower").check()
    expect(groups).to_contain_text("Land: 36 cards.")
    expect(widget.reaches().value("fewest")).to_have_text("40")


def test_the_rows_follow_a_want_that_is_typed(host, page):
    widget = visit(page, f"{host.url}deck-odds/?cards=A=4,B=4&want=A").reaches()
    widget.enter(want="2-3 A by 1 and not B").reaches()
    controls = widget.editor("want").locator("[data-list] [data-role]:visible")
    shown = controls.evaluate_all("all => all.map((control) => control.value)")
    assert shown == ["range", "2", "3", "A", "1", "none", "B", ""]


def test_a_file_is_opened_whatever_its_encoding(host, page):
    widget = visit(page, f"{host.url}deck-odds/?want=pokemon").reaches("invalid")
    text = "4 Pokémon\r\n56 Rest\r\n"
    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    widget.editor("list").locator("[type=file]").set_input_files(file)
    expect(widget.field("list")).to_have_value("4 Pokémon\n56 Rest\n")
    widget.answers({"list": text, "want": "pokemon"})

    widget.editor("list").locator("[type=file]").set_input_files(file | {"buffer": b"1" * 10**6})
    expect(widget.error("list")).to_contain_text("200,000")
    expect(widget.field("list")).to_have_value("4 Pokémon\n56 Rest\n")


def test_a_cards_name_stays_text(host, page):
    name = "<img src=x class=planted></text>&amp; Co"
    visit(page, f"{host.url}deck-odds/").enter(list=f"4 {name}\n56 Rest", want=f'"{name}"')
    expect(Widget(page).reaches().element.locator(".pc-sentence")).to_contain_text(name)
    assert page.locator(".planted").count() == 0
