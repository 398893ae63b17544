"""Helpers for more than one folder of tests."""

import re
from pathlib import Path

from pycalc import calculators
from pycalc.calculators.core.calculator import read_query
from pycalc.jobs import finish

ROOT = Path(__file__).parents[1]
BASE = "/any-name/"
NO_SYMMETRY = "X..../XX.../...X./...X./.XX..|XXX../.X.../...../X...X/..X..|heart"


def code_blocks(page):
    """Each outermost fenced block of a Markdown file, as its info string and its text."""
    blocks = re.findall(r"(?ms)^(`{3,})([^\n]*)\n(.*?)^\1$", page.read_text("utf-8"))
    return [(info, text) for _, info, text in blocks]


def report(name, inputs=""):
    """A calculator's report, for a mapping of texts or inputs written as in an address."""
    calculator = calculators.load(name)
    texts = read_query(inputs) if isinstance(inputs, str) else inputs
    return finish(calculator.work(calculator.read(texts)))
