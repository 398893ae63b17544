import csv
import io
import re
from fractions import Fraction

import htpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pycalc.cli import text
from pycalc.framework import registry, wording
from pycalc.framework.render import data, result, rows
from pycalc.framework.tool import read_query
from tests.support import editor, report


@given(st.integers(1, 10**6), st.integers(7, 3000), st.booleans())
def test_only_certainty_reads_as_zero_or_a_hundred(top, power, near_one):
    chance = Fraction(top, 10**power)
    shown = wording.percent(1 - chance if near_one else chance)
    assert shown.strip("0.%")
    assert not shown.startswith("100")


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (wording.percent(Fraction(4095, 4096)), "99.98%"),
        (wording.percent(Fraction(99996, 10**7)), "1.00%"),
        (wording.percent(Fraction(1, 10**51)), "1.00 × 10⁻⁴⁹%"),
        (wording.one_in(Fraction(29822, 33951693567)), "about 1 in 1,138,478"),
        (wording.one_in(Fraction(100, 116)), "about 6 in 7"),
        (wording.one_in(Fraction(3, 4)), "3 in 4"),
        (wording.one_in(0.98), "about 49 in 50"),
        (wording.duration(Fraction(5, 730)), "2.5 days"),
        (wording.duration(Fraction(1, 31_536_000)), "1 second"),
        (wording.odds(Fraction(1, 5)), "4 to 1 against"),
        (wording.rough(999_999_999), "1.00 billion"),
        (wording.count(10**5000), "about 1.00 × 10⁵⁰⁰⁰"),
        (wording.decimal(100), "100"),
        (wording.decimal(Fraction(53, 5)), "10.6"),
        (wording.money(Fraction(2469, 2), "£"), "£1,234.50"),
    ],
)
def test_numbers_as_people_read_them(shown, expected):
    assert shown == expected


def as_html(name, inputs):
    calculator = registry.load(name)
    texts = calculator.read(read_query(inputs) if isinstance(inputs, str) else inputs).texts
    return str(htpy.fragment[result.parts(calculator, texts, report(name, inputs)).values()])


def test_a_long_chart_says_that_it_is_thinned_and_keeps_the_readers_point():
    html = as_html("draw-by-turn", "deck=10000&turn=1234")
    assert 'aria-valuetext="Turn 1,234 · Drawn by then: 12.34%"' in html
    assert "one bar for every 100" in html
    assert "of 10,001 rows" in html


@pytest.mark.parametrize("most", [20, 105])
def test_a_long_table_loses_its_flat_tails_before_its_likeliest_rows(most):
    table = report("hypergeometric", "population=10000&successes=300&draws=250").tables[0]
    hits = [row[0] for row in rows.sample(table, most)]
    assert 7 in hits
    assert len(hits) <= most + 3
    if most > 25:
        assert hits[:25] == [*range(25)]


def test_the_asked_bars_are_shaded():
    html = as_html("hypergeometric", "population=52&successes=13&draws=5&hits=2&up-to=4")
    assert re.search(r'pc-asked" d="([^"]*)', html)[1].count("M") == 3


def test_the_working_is_typeset_with_the_readers_numbers():
    html = as_html("draw-by-turn", "deck=40&copies=3&turn=5")
    assert "<mfrac><mrow><mn>37</mn></mrow><mrow><mn>40</mn></mrow></mfrac>" in html


def test_a_cards_name_stays_text():
    name = "=1+1<img src=x>\x1b[2J"
    inputs = {"list": f"4 {name}\n56 Bog", "want": f'"{name}"', "groups": f'<i> = "{name}", Bog'}
    found = report("deck-odds", inputs)
    drawn = [editor(field).draw(inputs) for field in ("list", "groups", "want")]
    html = str(htpy.fragment[drawn]) + as_html("deck-odds", inputs)
    assert "&lt;img src=x&gt;" in html
    assert "<img" not in html
    assert "<i>" not in html
    assert "\x1b" not in text.to_text(found)
    assert f"'{name}" in [
        row[0] for row in csv.reader(io.StringIO(data.to_workbook({}, found))) if row
    ]
    assert (
        list(csv.reader(io.StringIO(data.to_csv(found._replace(tables=found.tables[1:])))))[1][0]
        == f"'{name}"
    )
