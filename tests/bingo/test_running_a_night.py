"""The sheets, the links from one job to the next, and the caller's steps."""

import json
import re
from collections import Counter

import pytest

from pycalc import bingo_check, bingo_print
from pycalc.bingo.maths.games import BINGO_GAMES
from pycalc.framework.editor import Action
from tests.support import ROOT, editor, last_reply, report

WORDS = "\n".join(["<img src=x>", "=1+1", *"abcdefg", "A"])


def step(reply, do, value="", **texts):
    saved = {key: reply.get(key) for key in ("night", "earlier")}
    data = {"do": do, "value": value, "texts": texts, **saved}
    reply = last_reply({"type": "act", "tool": "bingo-caller", "action": "step", "data": data})
    return reply.get("result", reply)


def edited(texts, do, *at, **values):
    return texts | editor("programme", "bingo-night").edit(texts, Action(do, at, values)).texts


def test_the_command_writes_the_sheets_and_words_stay_text(run):
    flags = ["bingo-print", "--game=words", "--size=3", f"--words={WORDS}", "--count=5"]
    page = run([*flags, "--title=<i>Né", "--html"])
    assert page.out.count('class="pc-sheet"') == 2
    assert re.findall(r"Set <bdi>A</bdi>, card (\d)", page.out) == [*"12345"]
    assert not re.search("<img|<i>", page.out)
    assert "merged the repeats of a" in page.err
    assert not re.search(r'(^|,)"?=', run([*flags, "--csv"]).out)
    cards = json.loads(run([*flags, "--json"]).out)["cards"]
    assert (cards[4]["number"], cards[4]["rows"][1][1]) == (5, "FREE")


def test_the_planners_lead_on_with_nothing_to_retype():
    to_print, _ = report("word-bingo", {"word-list": WORDS, "size": "3", "players": "7"}).next_steps
    assert "words" not in to_print.texts
    printed = report(to_print.page, {**to_print.texts, **to_print.private})
    assert printed.attachment.shown.cards == bingo_print(
        game="words", set="A", count=7, size=3, words=WORDS
    )

    to_print, _ = report("bingo-night", "game=30&players=4&programme=x; line > blackout").next_steps
    (to_call,) = report(to_print.page, {**to_print.texts, "set": "May"}).next_steps
    now = step({}, "start", **to_call.texts)
    assert "Game 1 of 2: X" in now["parts"]["now"]
    assert "cards 1 to 12 of set MAY" in step(now, "near")["parts"]["claim"]


def test_the_print_page_warns_of_small_type_and_of_a_second_column():
    words = {"game": "words", "words": "\n".join(["photosynthesis", *map(str, range(100, 125))])}
    assert "“photosynthesis” will be in small type" in report("bingo-print", words).warnings[0]
    assert report("bingo-print", words | {"per-sheet": "1"}).warnings == []
    pairs = "\n".join(f"{number}\tle {number}\tthe {number}" for number in range(13))
    assert "has 2 columns" in report("bingo-print", words | {"words": pairs}).warnings[0]


def test_word_bingo_gives_its_length_in_minutes():
    values = report("word-bingo", "seconds=30").values
    assert values["mean_minutes"].number == pytest.approx(values["mean_calls"].number / 2)


def test_a_programme_is_built_with_buttons():
    texts = edited({"game": "75", "programme": "x"}, "add", value="line")
    texts = edited(texts, "extend", value="blackout")
    assert edited(texts, "earlier", 1)["programme"] == "line > blackout; x"
    assert edited(texts, "remove", 0)["programme"] == "line > blackout"


@pytest.mark.parametrize("game", BINGO_GAMES)
def test_one_press_mends_a_programme_for_another_game(game):
    texts = edited({"game": game, "programme": "line; crazy-t"}, "mend")
    assert "2 games" in report("bingo-night", texts | {"players": "2"}).answer
    assert texts["programme"].startswith("line; ")


def test_each_remainder_of_the_lot_draws_a_different_uncalled_ball():
    now = step(step({}, "start", game="30"), "tap", "4")
    drawn = Counter(step(now, "draw", f"{lot:x}")["night"]["calls"][-1] for lot in range(58))
    assert drawn == {ball: 2 for ball in range(1, 31) if ball != 5}


def test_a_stage_keeps_the_calls_and_a_new_game_can_be_taken_back():
    now = step(step(step({}, "start"), "tap", "4"), "stage", "1")
    assert (now["night"]["calls"], now["night"]["stage"]) == ([5], 1)
    assert step(now, "undo")["night"]["calls"] == []
    for do in ("next", "start"):
        fresh = step(now, do)
        assert fresh["night"]["calls"] == []
        assert step(fresh, "back")["night"] == now["night"]
    skipped = step(step(step(now, "next"), "next"), "back")
    assert skipped["night"]["game"] == 1
    assert step(skipped, "back")["night"] == now["night"]


def test_going_back_stays_in_its_own_night_until_that_has_no_earlier_game():
    old = step(step({}, "start", set="OLD"), "tap", "4")
    new = step(old, "start", set="NEW")
    back = step(step(new, "next"), "back")
    assert back["night"] == new["night"]
    assert step(back, "back")["night"] == old["night"]


def test_starting_the_same_words_twice_keeps_the_calls_of_the_night_before():
    words = {"game": "words", "size": "3", "words": WORDS}
    old = step(step({}, "start"), "tap", "4")
    twice = step(step(old, "start", **words), "start", **words, count="30")
    assert step(twice, "back")["night"] == old["night"]


def test_the_set_and_the_cards_can_be_put_right_in_the_middle_of_a_game():
    now = step(step(step(step({}, "start"), "tap", "2"), "next"), "tap", "4")
    amended = step(now, "amend", set="fri", count="312", game="90")
    assert (amended["night"]["game"], amended["night"]["calls"]) == (1, [5])
    assert "cards 1 to 312 of set FRI" in step(amended, "near")["parts"]["claim"]
    assert "set FRI" in step(amended, "back")["parts"]["now"]
    assert step(now, "amend", set="a b!", count="3")["field"] == "set"


def test_a_night_of_pasted_words_can_be_gone_back_to_before_any_call():
    own = step({}, "start", game="words", size="3", words=WORDS)
    assert step(step(own, "start"), "back")["night"] == own["night"]


@pytest.mark.parametrize("game", ["75", "90"])
def test_the_cards_that_are_one_away_are_those_that_checking_finds(game):
    now = step({}, "start", game=game, count="48")
    now["night"]["calls"] = [*range(1, 76, 2)]
    called = ", ".join(map(str, now["night"]["calls"]))
    to_go = Counter(
        bingo_check(game=game, set="A", card=n, called=called).to_go for n in range(1, 49)
    )
    counts = f"One away: {to_go[1]}. Two away: {to_go[2]}. Won: {to_go[0]}."
    assert counts in step(now, "near")["parts"]["claim"]


def test_a_mistake_names_its_field_and_costs_no_call():
    now = step(step({}, "start"), "tap", "4")
    assert step(now, "start", programme="lien")["field"] == "programme"
    checked = step(now, "check", "seven")
    assert "Card number" in checked["parts"]["claim"]
    assert checked["night"] == now["night"]


def test_a_night_that_was_saved_in_version_1_opens_whole():
    saved = json.loads((ROOT / "tests/released/night-v1.json").read_text("utf-8"))
    now = step(saved, "show")
    assert now["night"] == saved["night"]
    assert "Game 2 of 2, stage 2 of 2: Blackout" in now["parts"]["now"]
