"""A whole job with a real deck: paste it, keep it, and compare it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reader import follow, offline_status, visit

SINGLES = "".join(f"1 Card {number}\n" for number in range(10, 72))
COMMANDER = f"1 Old Queen\n{SINGLES}1 Command Tower\n36 Forest\n"
POKEMON = "Pokémon: 10\n4 Ember ZZA 1\n6 Pup ZZA 2\n\nTrainer: 50\n1 Ace ZZA 3\n49 Rest ZZA 4\n"
PASSCODES = "#main\n" + "424242\n" * 3 + "7\n" * 37


@pytest.mark.core
def test_a_pasted_list_is_answered_under_its_own_rules_and_can_be_compared(warm):
    widget = warm.open("deck-odds/").reaches()
    widget.button("Hearthstone").click()
    widget.reaches().enter(list=COMMANDER)
    expect(widget.editor("list")).to_contain_text("We took Old Queen as your commander")
    widget.answers({"list": COMMANDER, "game": "commander", "want": "3 Land", "turn": "3"})

    widget.unfold("Compare").button("Pin this build").click()
    expect(widget.editor("pinned")).to_contain_text("It is pinned")
    widget.enter(list=COMMANDER.replace("1 Card 10\n", "").replace("36 Forest", "37 Forest"))
    expect(widget.editor("pinned")).to_contain_text("+1 Forest and −1 Card 10")
    expect(widget.element.locator("[data-part=glance] table")).to_contain_text("81.90%80.04%")

    widget.enter(list=POKEMON)
    expect(widget.field("game")).to_have_value("pokemon")
    widget.reaches().button("Undo").click()
    expect(widget.editor("pinned")).to_contain_text("+1 Forest")


def test_a_saved_deck_is_shared_by_the_card_pages_and_survives_deleting(warm, tmp_path):
    widget = warm.open("deck-odds/").reaches().enter(list=POKEMON)
    basics = widget.editor("basics")
    basics.get_by_label("4 Ember").check()
    basics.get_by_label("6 Pup").check()
    widget.reaches().enter(name="<b>Fire</b>").button("Save this deck").click()
    with warm.page.expect_download() as download:
        widget.button("Export all").click()
    download.value.save_as(tmp_path / "decks.json")

    prizes = follow(warm.page, "pokemon-prizes").reaches().unfold("My decks")
    prizes.button("<b>Fire</b>").click()
    expect(prizes.field("list")).to_have_value(POKEMON)
    expect(prizes.reaches().value("any_prized")).to_have_text("10.09%")

    prizes.button("Delete <b>Fire</b>").click()
    expect(prizes.button("Undo")).to_have_count(0)
    prizes.button("Bring it back").click()
    prizes.button("Delete <b>Fire</b>").click()
    prizes.element.locator("[data-decks=import]").set_input_files(tmp_path / "decks.json")
    expect(prizes.button("<b>Fire</b>")).to_be_visible()


def test_a_page_says_when_its_deck_is_not_the_one_that_was_saved(warm):
    prizes = warm.open("pokemon-prizes/").reaches().enter(list=POKEMON).reaches().enter(name="Fire")
    prizes.field("name").press("Enter")
    expect(prizes.element).to_contain_text("“Fire” is saved.")

    odds = follow(warm.page, "deck-odds").reaches().unfold("My decks")
    odds.button("Fire").click()
    odds.reaches().enter(list=POKEMON.replace("4 Ember", "3 Ember"))
    expect(odds.element).to_contain_text("differs from your saved “Fire”")
    odds.reaches().button("Save this deck").click()
    expect(odds.element.locator("[data-unsaved]")).to_have_count(0)

    prizes = follow(warm.page, "pokemon-prizes").reaches().unfold("My decks")
    expect(prizes.element).to_contain_text("differs from your saved “Fire”")
    prizes.button("Fire").click()
    expect(prizes.element.locator("[data-unsaved]")).to_have_count(0)


@pytest.mark.release
def test_only_deck_pages_fetch_the_catalogue_and_it_then_works_offline(host, page):
    def fetches():
        return [path for path, *_ in host.log if "/catalogue/" in path]

    visit(page, f"{host.url}bingo-hits/").reaches()
    offline_status(page)
    assert fetches() == []
    widget = follow(page, "deck-odds").reaches().enter(list=PASSCODES)
    expect(widget.editor("want")).to_contain_text("Paper Dragon")
    expect(page).to_have_url(re.compile("game=yugioh"))  # The address follows a moment later.
    host.stop()
    page.reload()
    expect(widget.editor("want")).to_contain_text("Paper Dragon")
    expect(widget.element).to_contain_text("from YGOPRODeck, as of 2026-01-01")
    assert len(fetches()) == 1


def test_an_effect_is_given_with_buttons_alone(warm):
    widget = warm.open("deck-odds/?game=yugioh&cards=Starter=12, Pot=3&want=Starter&turn=1")
    row = widget.reaches().unfold("Effects").editor("effects")
    row.get_by_label("Give a card an effect").select_option("Pot")
    row.get_by_label("What it does").select_option("look")
    expect(row.get_by_label("and keeps", exact=True)).to_be_visible()
    row.get_by_label("How many cards").fill("6")
    row.get_by_label("once a turn", exact=True).check()
    expect(widget.field("effects")).to_have_value("Pot: look 6 keep 1 once")
    expect(widget.reaches().value("chance")).to_have_text("91.50%")


def test_a_list_pasted_for_its_mana_replaces_the_examples_spells(warm):
    widget = warm.open("mana-base/").reaches().enter(list=COMMANDER)
    expect(widget.field("spells")).to_have_value("")
    widget.answers({"list": COMMANDER, "game": "commander"})
