"""Quotation marks and untidy cells in spreadsheets. Every list is made up."""

import csv
from io import StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycalc import read_deck_list

ROWS = ["4,Elf,Creature", '2,"Ann, Queen",Creature', "3,Boar,Creature", "20,Bog,Land", "1,Imp,Land"]
CARDS = [("Elf", 4), ("Ann, Queen", 2), ("Boar", 3), ("Bog", 20), ("Imp", 1)]


@pytest.mark.parametrize("header", [["Count,Name,Type"], []])
@pytest.mark.parametrize("place", [0, 2, 3, 4])
@pytest.mark.parametrize("cell", range(3))
def test_a_stray_quote_costs_only_its_own_row_and_is_reported(header, place, cell):
    cells = ROWS[place].split(",")
    cells[cell] = f'"{cells[cell]}'
    broken = ",".join(cells)
    deck = read_deck_list("\n".join([*header, *ROWS[:place], broken, *ROWS[place + 1 :]]))
    assert deck.cards == dict(CARDS[:place] + CARDS[place + 1 :])
    assert deck.unread == [(len(header) + place + 1, broken)]


def test_two_stray_quotes_that_pair_up_hide_no_card():
    deck = read_deck_list('Count,Name,Notes\n4,Elf,"good\n3,Boar,\n2,Imp,size 12"\n20,Bog,')
    assert deck.cards == {"Boar": 3, "Imp": 2, "Bog": 20}
    assert deck.unread == [(2, '4,Elf,"good')]


def test_lines_keep_their_numbers_after_a_cell_with_line_breaks():
    note = "\n".join(["a long note"] * 100)
    deck = read_deck_list(f'Count,Name,Notes\n4,Elf,"{note}"\nmany,Boar,\n24,Total,')
    assert deck.cards == {"Elf": 4}
    assert (deck.unread, deck.skipped) == ([(102, "many,Boar,")], [(103, "24,Total,")])


@pytest.mark.parametrize("count", ["", "n/a", "#REF!", "about 4"])
def test_with_no_header_a_bad_count_costs_only_its_own_row(count):
    deck = read_deck_list("\n".join([f"{count},Elf,Creature", *ROWS[1:]]))
    assert (deck.cards, deck.unread) == (dict(CARDS[1:]), [(1, f"{count},Elf,Creature")])


def test_with_no_header_a_cell_may_hold_a_line_break():
    deck = read_deck_list("\n".join(['4,"Moss\nElf",Creature', *ROWS[1:]]))
    assert (deck.cards, deck.unread) == ({"Moss Elf": 4, **dict(CARDS[1:])}, [])


def test_loose_quoting_that_is_closed_is_still_read():
    deck = read_deck_list('Count,Name\n4, "Ann, Queen" \n3,Bo "the Bold"\n2,Imp')
    assert (deck.cards, deck.unread) == ({"Ann, Queen": 4, 'Bo "the Bold"': 3, "Imp": 2}, [])


@given(st.lists(st.text('ab ,;\t"\n', max_size=8), min_size=1, max_size=6), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_writes_is_read_back(notes, separator):
    cards = {f'Imp, "No. {n}"': n for n in range(1, len(notes) + 1)}
    sheet = StringIO()
    rows = [("Count", "Notes", "Name"), *zip(cards.values(), notes, cards, strict=True)]
    csv.writer(sheet, delimiter=separator).writerows(rows)
    deck = read_deck_list(sheet.getvalue())
    assert (deck.cards, deck.unread) == (cards, [])
