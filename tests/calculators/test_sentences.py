"""What a report says must be true, and must answer what was asked."""

import pytest

from pycalc import InputError
from tests.support import report

LIST = "list=22 Forest\n14 Old Tower\n63 Rest&game=commander&want=3 lands"


@pytest.mark.parametrize(
    ("name", "inputs", "words"),
    [
        ("deck-odds", "game=commander&cards=Land=37&target=85", "fewest Land for 85% is 40"),
        ("deck-odds", "game=commander&cards=Land=80&want=Land&target=70", "for 70% is 11"),
        ("deck-odds", "game=commander&target=70&sweep-range=35-40", "in this range for 70% is 35"),
        ("deck-odds", "extra=3", "with 3 extra cards by turn 3"),
        ("deck-odds", "cards=A=4,Brick=4&want=A and no Brick", "no Brick by turn 3 is 26.36%"),
        ("deck-odds", "cards=Land=1,000&deck=1000&want=Land", "is 100%"),
        ("bingo-room", "cards=1000&mine=0&jackpot=1e6", "it is won about 1 in 336"),
        ("bingo-room", "game=30&pattern=blackout&mine=0&jackpot=1", "it is won every time"),
        ("bingo-room", "cards=120&mine=6&pattern=blackout&calls=55", "that you do, 0.0579%"),
        ("bingo-pattern", "pattern=line or corners", "a line or four corners"),
        ("word-bingo", "words=30&players=28", "two lines on 5 by 5 cards with a free centre"),
    ],
)
def test_the_answer(name, inputs, words):
    assert words in report(name, inputs).answer


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ("want=0 Land", "write “no Land”"),
        ("want=3 Land by 2&extra=3", "after every deadline"),
        (f"{LIST}&groups=Land=Forest", "just your 22 basic lands"),
    ],
)
def test_a_question_that_may_not_be_the_one_meant_gets_a_warning(inputs, words):
    assert words in " ".join(report("deck-odds", inputs).warnings)


def test_a_list_with_no_land_group_is_told_to_make_one():
    with pytest.raises(InputError, match="add a group named Land"):
        report("deck-odds", LIST)
    assert report("deck-odds", f"{LIST}&groups=Land=Forest,Old Tower").warnings == []


def test_the_fewest_of_a_range_is_not_passed_off_as_the_fewest():
    fewest = report("deck-odds", "game=commander&target=70&sweep-range=35-40").values["fewest"]
    assert "fewer may do" in fewest.remark


def test_an_empty_sweep_says_why():
    inputs = "cards=Land=24,Spell=36&want=3 Land and 2 Spell&sweep-range=25-30"
    assert "names every card" in report("deck-odds", inputs).tables[2].note


def test_the_working_keeps_part_of_a_penny():
    assert report("bingo-cards", "price=1.5p").working[-1].startswith("At £0.015 each")
