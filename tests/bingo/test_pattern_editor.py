"""What the pattern editor's actions do to a pattern's text."""

import re

import htpy
import pytest

from pycalc.bingo.maths.games import BINGO_GAMES
from pycalc.bingo.shared.pictures import gallery
from pycalc.framework.editor import Action
from tests.support import editor

EDITOR = editor("pattern", "bingo-pattern")


def edit(texts, do, *at, **values):
    return EDITOR.edit(texts, Action(do, at, values))


def drawn(texts):
    return str(htpy.fragment[EDITOR.draw(texts)])


DOT = "X..../...../...../...../....."


WIDE = "X..../...../...../...../....X"


@pytest.mark.parametrize(
    ("before", "action", "values", "after"),
    [
        ("line", ("choose",), {"value": "x"}, "x"),
        ("line", ("choose",), {"value": "x", "adding": "on"}, "line|x"),
        ("line", ("choose",), {"value": "line", "adding": "on"}, "line"),
        ("Letter X|line", ("choose",), {"value": "x", "adding": "on"}, "line"),
        ("line", ("mark", 0, 0, 0), {"marked": "on"}, DOT),
        ("line", ("mark", 0, 0, 0), {"marked": "on", "adding": "on"}, f"line|{DOT}"),
        ("line|hardway", ("mark", 0, 0, 0), {"marked": "on"}, f"line|hardway|{DOT}"),
        (f"line|{WIDE}", ("mark", 0, 4, 4), {}, f"line|{DOT}"),
        ("four-corners", ("mark", 0, 0, 4), {}, "X..../...../...../...../X...X"),
        (f"{DOT}:slides", ("move", 0), {"turns": "on"}, f"{DOT}:turns"),
        ("X./..:turns", ("fit", 0), {}, f"{DOT}:turns"),
        (DOT, ("remove", 0), {}, "line"),
        (f"x|{DOT}", ("remove", 1), {}, "x"),
    ],
)
def test_the_pattern_editor(before, action, values, after):
    assert edit({"pattern": before}, *action, **values).texts == {"pattern": after}


def test_replacing_a_drawing_can_be_undone_and_replacing_a_picture_need_not_be():
    assert edit({"pattern": DOT}, "choose", value="x").loss
    assert not edit({"pattern": "line"}, "choose", value="x").loss


def test_every_chosen_picture_is_marked_whatever_its_name():
    html = drawn({"pattern": "line|hardway|coverall"})
    chosen = re.findall(r'value="([\w-]+)" aria-pressed="true"', html)
    assert chosen == ["line", "hardway", "blackout"]


@pytest.mark.parametrize(("size", "free_cells"), [("5", 1), ("4", 0), ("3", 0)])
def test_a_drawing_has_a_free_cell_only_on_the_card_that_it_was_drawn_for(size, free_cells):
    assert drawn({"size": size, "pattern": DOT}).count("pc-free") == free_cells


@pytest.mark.parametrize("game", BINGO_GAMES)
def test_no_two_pictures_in_a_gallery_are_alike(game):
    pictures = [cells for _, cells in gallery(BINGO_GAMES[game]).values()]
    assert len(set(pictures)) == len(pictures) >= 2
