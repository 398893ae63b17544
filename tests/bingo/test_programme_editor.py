import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycalc import InputError
from pycalc.bingo.shared.programme_editor import EDITOR
from pycalc.framework.editor import Action
from pycalc.framework.render.html import as_html

GAMES = "line for $5 > blackout in 58; x"


def edit(do, *at, game="75", **values):
    return EDITOR.edit({"game": game, "programme": GAMES}, Action(do, at, values)).texts[
        "programme"
    ]


def test_any_stage_can_be_added_to_any_game_and_removed_alone():
    assert edit("add", value="frame", to="0") == "line for $5 > blackout in 58 > frame; x"
    assert edit("add", value="frame", to="") == f"{GAMES}; frame"
    assert edit("remove-stage", 0, 0) == "blackout in 58; x"
    assert edit("remove-stage", 1, 0) == "line for $5 > blackout in 58"


def test_a_prize_may_hold_the_marks_that_end_a_stage():
    typed = edit("describe", 1, 0, prize=" wine; cheese ", limit="40")
    assert typed == 'line for $5 > blackout in 58; x in 40 for "wine; cheese"'
    with pytest.raises(InputError, match="call limit of “4; x” in game 2"):
        edit("describe", 1, 0, prize="", limit="4; x")


def test_mending_keeps_the_prizes():
    assert edit("mend", game="90") == "line for $5 > blackout in 58; line > two-lines > full-house"


@settings(max_examples=30)
@given(st.lists(st.sampled_from(["x", " for ", " in ", "<i>", '"', ";", ">", ",", "X./"])))
def test_any_text_is_drawn_as_text(pieces):
    drawn = as_html({"editor": EDITOR.draw({"programme": "".join(pieces)})})["editor"]
    assert "Add a game or a stage" in drawn
    assert "<i>" not in drawn
