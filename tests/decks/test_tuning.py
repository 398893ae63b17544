"""Pasting a deck, asking several things of it, and comparing builds."""

from fractions import Fraction
from itertools import accumulate
from math import comb

import htpy as h
import pytest

from pycalc import deck_odds
from pycalc.decks.lists import plain
from pycalc.decks.odds.inputs import PRESETS
from pycalc.framework import registry
from pycalc.framework.editor import Action
from pycalc.framework.tool import read_query
from tests.support import answer_request, editor, last_reply, report

LIST = "24 Forest\n4 Elf #Ramp\n4 Imp\n28 Bear\n"
WITHOUT_A_LIST = ("cards", "deck", "hand", "life")  # The page sends none of these for Magic.
DEFAULTS = {field.name: field.default for field in registry.load("deck-odds").fields}


def edited(texts, field, do, *at, calculator="deck-odds", **values):
    return texts | editor(field, calculator).edit(texts, Action(do, at, values)).texts


def pasted(texts, text):
    shown = {name: value for name, value in texts.items() if name not in WITHOUT_A_LIST}
    return edited(shown | {"list": text}, "list", "retyped", before=texts["list"])


def table(found, title):
    return next(table for table in found.tables if table.title.startswith(title))


@pytest.mark.parametrize("preset", PRESETS)
def test_pasting_replaces_any_example_with_its_mulligan_and_its_question(preset):
    texts = pasted(DEFAULTS | read_query(PRESETS[preset]), LIST)
    reply = last_reply(answer_request("deck-odds", texts))
    assert "60-card Magic deck, going first, the chance of at least 3 Land by" in str(reply)


def test_editing_a_list_keeps_the_readers_question_and_its_groups_follow():
    texts = pasted(DEFAULTS, LIST) | {"want": "Ramp", "mulligans": "1"}
    after = pasted(texts, LIST.replace("4 Imp", "4 Imp #Ramp"))
    assert (after["want"], after["mulligans"]) == ("Ramp", "1")
    assert report("deck-odds", after).values["chance"].number == deck_odds(
        cards="Ramp=8", want="Ramp", turn=int(after["turn"]), mulligans=1
    )


def test_another_deck_keeps_a_question_that_fits_it_but_none_of_the_old_cards():
    stale = {"effects": "Imp: draw 1", "keep": "Imp", "seen": "Elf=1", "sweep": "Imp"}
    texts = pasted(DEFAULTS, LIST) | stale | {"want": "2 G", "groups": "G = Imp, Forest"}
    after = pasted(texts, "24 Forest\n36 Rat")
    assert [after[name] for name in ("want", "groups", *stale)] == ["2 G", "G = Forest", *[""] * 4]


def test_a_first_list_keeps_what_the_reader_changed_in_an_example():
    own = {"turn": "4", "mulligans": "2", "going": "second", "keep": "2-4 Land"}
    own["effects"] = "Imp: draw 1"
    after = pasted(DEFAULTS | own, LIST)
    assert {name: after[name] for name in own} == own


def test_a_list_that_is_typed_keeps_groups_and_effects_until_their_cards_come():
    own = {"groups": "Opener = Alpha, Beta", "effects": "Pot: draw 2", "want": "Opener"}
    after = pasted(DEFAULTS | own, "3 A")
    assert {name: after[name] for name in own} == own


def test_a_list_keeps_the_basics_that_it_holds():
    texts = DEFAULTS | {"game": "pokemon", "want": "Imp", "basics": "Imp, 6", "seen": "others=2"}
    after = pasted(texts, LIST)
    assert (after["basics"], after["seen"]) == ("Imp, 6", "others=2")


@pytest.mark.parametrize(("own", "is_lost"), [({}, False), ({"groups": "G = Rat"}, True)])
def test_a_list_says_when_it_clears_something_of_the_readers_own(own, is_lost):
    texts = DEFAULTS | read_query(PRESETS["Yu-Gi-Oh"]) | own | {"list": LIST}
    change = editor("list").edit(texts, Action("retyped", (), {"before": ""}))
    assert (change.texts["groups"], bool(change.loss)) == ("", is_lost)


@pytest.mark.parametrize(("card", "is_lost"), [("Ace", False), ("Rat", True)])
def test_the_prize_page_tells_its_example_from_the_readers_own_choice(card, is_lost):
    texts = {"game": "pokemon", "list": LIST, "basics": "Ember, Pup", "card": card}
    change = editor("list", "pokemon-prizes").edit(texts, Action("retyped", (), {"before": ""}))
    assert (change.texts["card"], bool(change.loss)) == ("", is_lost)


def test_renaming_a_group_renames_it_in_every_question():
    texts = DEFAULTS | {"list": LIST, "groups": "G = Imp", "want": "2 G", "questions": "G by 1"}
    after = edited(texts, "groups", "rename", 0, name="Threat")
    assert (after["want"], after["questions"]) == ("2 Threat", "Threat by 1")


def test_a_name_that_is_typed_key_by_key_changes_no_other_field():
    texts = start = DEFAULTS | {"list": LIST, "groups": "Group 1 = Imp"}
    for name in accumulate("Starters"):
        texts = edited(texts, "groups", "rename", 0, name=name)
    assert texts == start | {"groups": "Starters = Imp"}


def test_the_first_want_follows_a_list_that_is_typed_key_by_key():
    texts = DEFAULTS | {"game": "yugioh"}
    for text in accumulate("3 Ember Ash\n2 Ember Oak"):
        texts = pasted(texts, text)
    assert (texts["game"], texts["want"]) == ("yugioh", "Ember Ash")


def test_a_pinned_build_is_set_beside_the_edited_one_for_every_question():
    texts = edited(pasted(DEFAULTS, LIST), "questions", "keep")
    texts = edited(texts | {"want": "Imp"}, "pinned", "pin")
    texts = pasted(texts, LIST.replace("24 Forest", "26 Forest").replace("4 Imp", "2 Imp"))
    imp, land = table(report("deck-odds", texts), "Your questions").rows
    assert imp[1:3] == tuple(deck_odds(cards={"A": n}, want="A", turn=3) for n in (2, 4))
    assert land[1:3] == tuple(deck_odds(cards={"A": n}, want="3 A", turn=3) for n in (26, 24))
    assert (imp[3].split()[0], land[3].split()[0]) == ("down", "up")


@pytest.mark.parametrize(
    "change",
    [
        {"cards": "Land=24, Elf=4", "groups": "Mana = Land, Elf", "want": "3 Mana"},
        {"cards": "Bog=14, Fen=14", "groups": "Land = Bog, Fen", "want": "3 Land"},
    ],
)
def test_a_pinned_build_takes_what_fits_it_of_new_groups(change):
    (row,) = table(report("deck-odds", change | {"pinned": "Land=24, Rest=36"}), "Your q").rows
    assert row[1:3] == tuple(deck_odds(cards={"A": n}, want="3 A", turn=3) for n in (28, 24))


def test_a_pinned_build_may_have_another_commander():
    texts = {"game": "commander", "list": "1 Queen\n37 Forest\n62 Rat", "commander": "Queen"}
    pinned = "Commander\n1 King\n\nDeck\n35 Forest\n64 Rat"
    (row,) = table(report("deck-odds", texts | {"pinned": pinned}), "Your questions").rows
    assert row[2] == deck_odds(game="commander", cards="A=35", want="3 A", turn=3)


def test_the_deck_size_can_be_swept():
    found = report("deck-odds", "game=yugioh&cards=A=9&want=A&turn=1&sizes=40-42")
    assert [row[:2] for row in table(found, "By deck size").rows] == [
        (size, 1 - Fraction(comb(size - 9, 5), comb(size, 5))) for size in (40, 41, 42)
    ]


def test_no_fifth_copy_is_offered():
    changes = report("deck-odds", {"list": LIST, "want": "Imp"}).tables[1]
    assert not isinstance(changes.rows[0][3], Fraction)


def test_forty_two_card_combos_match_counting_the_hands_with_no_pair():
    cards = ", ".join(f"A{n}=1, B{n}=1" for n in range(40))
    want = " or ".join(f"(A{n} and B{n})" for n in range(40))
    misses = sum(comb(40, k) * 2**k * comb(19, 7 - k) for k in range(8))
    chance = deck_odds(game="commander", cards=cards, want=want)
    assert chance == 1 - Fraction(misses, comb(99, 7))


def test_separate_cards_belong_to_the_rows_that_ask_for_them():
    deck = {"cards": "Land=24, A=3, B=3, C=4", "groups": "S = A, B; E = B, C", "turn": 3}
    rows = "2 Land by 2 and 3 Land and S (separate) and E (separate)"
    assert deck_odds(**deck, want=rows) == deck_odds(
        **deck | {"groups": "S = A, B; E = B, C; Any = A, B, C"},
        want="2 Land by 2 and 3 Land and S and E and 2 Any",
    )


def test_the_marked_row_is_the_answers_own_turn():
    found = report("deck-odds", "want=4 Land by 5")
    assert found.tables[0].mark == 5


def test_land_drops_with_a_mulligan_are_exact():
    found = report("deck-odds", "want=2 Land by 2 and 3 Land by 3 and 4 Land by 4&mulligans=1")
    assert "at most" not in found.answer
    assert found.warnings == []


def test_a_list_is_parsed_once_for_its_game_its_want_and_its_answer(monkeypatch):
    parsed, parse = [], plain.read_lines
    monkeypatch.setattr(
        plain, "read_lines", lambda *given, **how: parsed.append(1) or parse(*given, **how)
    )
    last_reply(answer_request("deck-odds", {"list": f"{LIST}Sideboard\n1 Once"}))
    assert len(parsed) == 1


def test_a_target_that_no_count_reaches_is_not_climbed_towards():
    found = report("deck-odds", "cards=A=4, B=1&want=A and B&turn=1")
    assert [row[0] for row in table(found, "How many A").rows] == [*range(9)]
    assert deck_odds(cards="A=59, B=1", want="A and B", turn=1) < Fraction(9, 10)
    assert "fewest" not in found.values


@pytest.mark.parametrize(
    ("before", "row", "after"),
    [
        ("sorcery 2G back land G tapped", {"type": "Land", "land": "G"}, "sorcery 2G back land G"),
        ("creature artifact G", {"type": "Creature", "cost": "1G"}, "creature artifact 1G"),
        ("land G", {"type": "Instant"}, "instant"),
    ],
)
def test_a_correction_keeps_the_facts_that_its_row_does_not_show(before, row, after):
    texts = edited({"list": LIST, "facts": f"Imp = {before}"}, "facts", "set", 0, **row)
    assert texts["facts"] == f"Imp = {after}"


def test_forty_cards_by_name_in_threes_are_taken_as_yugioh():
    names = "".join(f"3 Ember {letter}\n" for letter in "ABCDEFGHIJKLM") + "1 Pot"
    assert pasted(DEFAULTS, names)["game"] == "yugioh"
    assert "Magic deck" in report("deck-odds", {"list": names}).answer  # as a command always had it
    assert pasted(DEFAULTS, names.replace("1 Pot", "3 Forest"))["game"] == "magic"


def test_a_cut_card_that_the_pinned_build_holds_is_kept_in_its_group_without_a_warning():
    cut = LIST.replace("Imp", "Rat")
    texts = DEFAULTS | {"list": cut, "cards": "", "groups": "G = Imp, Rat", "pinned": LIST}
    found = report("deck-odds", {name: texts[name] for name in ("list", "groups", "pinned")})
    assert found.warnings == []
    drawn = str(h.fragment[editor("groups").draw(texts)])
    assert "Imp (counts for the pinned build)" in drawn


def test_ticked_basics_become_a_group_with_one_press():
    texts = DEFAULTS | {"game": "pokemon", "list": LIST, "basics": "Elf, Imp"}
    assert "+ Basic" in str(h.fragment[editor("groups").draw(texts)])
    assert edited(texts, "groups", "add", value="Basic")["groups"] == "Basic = Elf, Imp"


@pytest.mark.parametrize(
    ("game", "text", "page"),
    [("magic", LIST, "mana-base"), ("pokemon", "4 Ember\n56 Rest", "pokemon-prizes")],
)
def test_a_list_goes_on_to_its_games_other_page_and_back(game, text, page):
    (there,) = report("deck-odds", {"game": game, "list": text}).next_steps
    (back,) = report(there.page, {**there.texts, **there.private}).next_steps
    found = report(back.page, {**back.texts, **back.private})
    assert (there.page, back.private["list"].strip()) == (page, text.strip())
    assert found.values["deck_size"].number == 60


@pytest.mark.parametrize("sizes", ["40, 42", "40,42", "40 or 42"])
def test_sizes_that_are_asked_for_stand_beside_the_answer(sizes):
    by_size = table(report("deck-odds", f"game=yugioh&sizes={sizes}"), "By deck size")
    assert ([row[0] for row in by_size.rows], by_size.at_a_glance) == ([40, 41, 42], True)


@pytest.mark.parametrize(
    "inputs",
    [
        "cards=A=2, B=4&want=A and B&keep=B or 3 A&mulligans=3&turn=4&target=65",
        "game=pokemon&cards=A=2, B=4&basics=A, B&want=A and B&turn=12&target=80",
    ],
)
def test_the_fewest_copies_are_found_where_too_many_would_hurt(inputs):
    assert report("deck-odds", inputs).values["fewest"].number == 8


@pytest.mark.parametrize(("basics", "named"), [("Starters", "Elf, Imp"), ("8", "")])
def test_the_link_to_the_prizes_names_the_basics_one_by_one(basics, named):
    texts = {"game": "pokemon", "list": LIST, "groups": "Starters = Imp, Elf", "want": "Elf"}
    (link,) = report("deck-odds", texts | {"basics": basics}).next_steps
    assert link.texts["basics"] == named
    assert "is prized" in report(link.page, {**link.texts, **link.private}).answer
