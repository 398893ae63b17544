"""The library call and the command that a page shows give the page's own answer."""

import json
import subprocess
from fractions import Fraction

import pytest

from pycalc.browser.console import MOST_OUTPUT
from pycalc.browser.console import run as run_example
from pycalc.framework import registry
from pycalc.framework.render.command import command
from pycalc.framework.tool import read_query
from tests.support import report

ROOM = "game=30&pattern=x|line&cards=9&calls=9"
CASES = [
    *(
        pytest.param(name, inputs, marks=[pytest.mark.release] if name == "bingo-room" else [])
        for name in registry.calculator_names()
        for inputs in registry.load(name).presets.values()
    ),
    *(("bingo-room", f"{ROOM}&ask={ask}") for ask in ("win-by-call", "length", "by-call")),
    ("bingo-pattern", "free=no&pattern=X..../.X.../...../...../.....:turns"),
    ("hypergeometric", "hits=1&up-to=2"),
    ("deck-odds", {"list": "4 Urza's \\ $HOME `x`\n56 -Bog", "want": "-Bog", "going": "second"}),
    ("deck-odds", {"list": "20 Elf\n40 Rat", "groups": "Mana = Elf, Cut", "want": "Mana"}),
]


def words_of(line):
    """The arguments that a real shell makes of a command."""
    script = f"pycalc() {{ printf '%s\\0' \"$@\"; }}\n{line}"
    return subprocess.check_output(["sh", "-c", script], text=True).split("\0")[:-1]


@pytest.mark.parametrize(("name", "inputs"), CASES, ids=lambda part: str(part)[:40])
def test_both_give_the_headline(run, name, inputs):
    found, calculator = report(name, inputs), registry.load(name)
    headline = next(iter(found.values.values())).number
    printed = run_example(found.python).text
    if isinstance(headline, int | Fraction):
        assert Fraction(printed) == headline
    else:
        assert float(Fraction(printed)) == pytest.approx(headline, rel=1e-9)

    texts = calculator.read(read_query(inputs) if isinstance(inputs, str) else inputs).texts
    result = json.loads(run([*words_of(command(calculator, texts)), "--json"]).out)
    assert (result["answer"], result["inputs"]) == (found.answer, texts)


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("1 +", "Line 1: SyntaxError: invalid syntax"),
        ("print(1)\nraise SystemExit(3)", "1\nLine 2: SystemExit: 3"),
        ("pycalc.draw_by_turn(deck=0, turn=1)", "Line 1: InputError: deck must be between 1 and"),
        ("import nothing_of_ours", "only pycalc and a part of the standard library"),
        ("input()", "cannot ask for input"),
        ("while True: print('x')", "Print less."),
    ],
)
def test_an_example_that_goes_wrong_gets_one_plain_line(code, printed):
    output = run_example(code).text
    assert printed in output
    assert len(output) < MOST_OUTPUT + 200
