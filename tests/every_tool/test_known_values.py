"""A decimal must agree to its last digit, give or take one; anything else must be exact."""

import json
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

_, *LINES = Path(__file__).with_name("known_values.tsv").read_text("utf-8").splitlines()


def case(line):
    marks = [pytest.mark.slow] if line.startswith("bingo-room --game 75") else []
    if "Muse:" in line:  # Eight cards with effects are at the limit of the work allowed.
        marks = [pytest.mark.release]
    return pytest.param(line, id=" ".join(line.split("\t")[:2])[:90], marks=marks)


@pytest.mark.parametrize("line", [*map(case, LINES)])
def test_known_value(run, line):
    command, name, expected, _source = line.split("\t")
    value = json.loads(run(f"{command} --json").out)["values"][name]
    ours = Fraction(value["exact"] or value["number"])
    allowed = Fraction(10) ** Decimal(expected).as_tuple().exponent if "." in expected else 0
    assert abs(ours - Fraction(expected)) <= allowed
