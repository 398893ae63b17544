"""An author's own function, as a command. The page reads and reports through the same code."""

import csv
import inspect
import io
import json
import re
import subprocess
import sys
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pycalc
from pycalc.framework import registry
from pycalc.framework.functions.calculator import calculator_of
from pycalc.framework.render import result
from pycalc.framework.render.html import as_html
from pycalc.site.figures import example
from tests.support import ROOT, answer_request, code_blocks, last_reply, write_files

HEAD = """import enum, sys
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, Optional
import pycalc
from pycalc import Label, Range
class Suit(enum.Enum):
    HEARTS = 1
    TWO_CLUBS = 2
class Pair(NamedTuple):
    low: int
    high: int
"""


@pytest.fixture
def lesson(authors_folder, run):
    """Writes a function `f` with these parameters and this body, and runs it with some flags."""

    def lesson(parameters, body, flags=""):
        source = f'@pycalc.calculator\ndef f({parameters}):\n    "A test."\n    {body}\n'
        write_files(authors_folder, {"lessons.py": HEAD + source})
        return run(f"run lessons.py f {flags}")

    return lesson


def values(done):
    assert done.status == 0, done.err
    return json.loads(done.out)["values"]


@pytest.mark.parametrize("page", ["README.md", "docs/manual/embedding.md"])
def test_the_birthday_example_gives_the_well_known_chance(authors_folder, run, page):
    source = next(text for _, text in code_blocks(ROOT / page) if "def shared_birthday" in text)
    write_files(authors_folder, {"lessons.py": source})
    assert values(run("run lessons.py shared-birthday --json"))["result"]["text"] == "50.73%"
    printed = run("run lessons.py shared-birthday --people 30").out
    assert printed.startswith("The chance that two people share a birthday: 70.63%.")
    assert "--people must be between 1 and 366, not 367" in run("run lessons.py --people 367").err


def test_a_marked_function_is_the_same_function():
    def dice(count: int = 2) -> int:
        return 6**count

    assert pycalc.calculator(dice) is pycalc.calculator(name="other")(dice) is dice
    assert (dice(3), str(inspect.signature(dice))) == (216, "(count: int = 2) -> int")


@pytest.mark.parametrize(
    ("parameter", "typed", "received"),
    [
        ("x: int = 1", "-1,000", "-1000"),
        ("x = 1", "7", "7"),
        ("x: int = 1, /", "7", "7"),
        ("x: 'int' = 1", "7", "7"),
        ("x: float = 1", "3.141", "3.141"),
        ("x: float = 1e-9", None, "1e-09"),
        ("x: float = 0.5", "1/4", "0.25"),
        ("x: Fraction = Fraction(1, 6)", None, "Fraction(1, 6)"),
        ("x: Fraction = 0", "12,5%", "Fraction(1, 8)"),
        ("x: Annotated[Fraction, Range(0.1, 1)] = 1", "0.1", "Fraction(1, 10)"),
        ("x: bool = False", "YES", "True"),
        ("x: bool = False", "--json", "True"),
        ("x: bool = True", "false", "False"),
        ("x: str = 'a'", "' b c '", "'b c'"),
        ("x: Literal[-1, 1] = -1", "1", "1"),
        ("x: Literal['a', 'A'] = 'a'", "A", "'A'"),
        ("x: Suit = Suit.HEARTS", "'Two clubs'", "<Suit.TWO_CLUBS: 2>"),
        ("x: Optional[Suit] = None", None, "None"),
        ("x: int | None = 3", "''", "None"),
        ("x: Annotated[int, Range(2)] | None = None", "9", "9"),
    ],
)
def test_a_function_receives_the_type_that_it_asks_for(lesson, parameter, typed, received):
    done = lesson(parameter, "return repr(x)", "--json" + (f" --x {typed}" if typed else ""))
    assert values(done)["result"]["text"] == received


@pytest.mark.parametrize(
    ("parameter", "typed", "message"),
    [
        ("x: int = 1", "1.5", "must be a whole number"),
        ("x: Annotated[int, Range(1)] = 1", "0", "must be 1 or more, not 0"),
        ("x: Annotated[float, Range(high=1)] = 1", "101%", "must be at most 1"),
        ("x: float = 1", "nan", "must be a number"),
        ("x: float = 1", "1e999", "is too large"),
        ("x: Fraction = 1", "1/0", "divides by 0"),
        ("x: Fraction = 1", "'1 1/2'", "one number over another"),
        ("x: Suit = Suit.HEARTS", "harts", "Did you mean hearts?"),
    ],
)
def test_bad_input_names_its_flag_and_never_reaches_the_function(lesson, parameter, typed, message):
    done = lesson(parameter, "sys.exit('called')", f"--x {typed}")
    assert (done.status, done.err.startswith("pycalc f: --x ")) == (2, True)
    assert message in done.err


@given(
    st.fractions(max_denominator=10**6).filter(lambda f: abs(f) < 10**9),
    st.floats(allow_nan=False, allow_infinity=False),
)
def test_any_default_reads_back_as_itself(fraction, number):
    @pycalc.calculator
    def f(a: Fraction = fraction, b: float = number):
        return a

    inputs = calculator_of(f).read({}).values
    assert (inputs.a, inputs.b) == (fraction, number)


@pytest.mark.parametrize(
    ("returned", "shown"),
    [
        ("Fraction(1, 3)", {"result": "33.33%"}),
        ("Fraction(7, 2)", {"result": "3.5"}),
        ("Fraction(-2469, 2)", {"result": "-1,234.5"}),
        ("-1230.0", {"result": "-1,230"}),
        ("10**5000", {"result": "about 1.00 × 10⁵⁰⁰⁰"}),
        ("float('nan')", {"result": "nan"}),
        ("True", {"result": "Yes"}),
        ("None", {"result": "No answer"}),
        ("[1, Fraction(1, 2)]", {"result": "1, 50.00%"}),
        ("{'win': Fraction(1, 4), 2: 1000}", {"win": "25.00%", "2": "1,000"}),
        ("(n * n for n in range(3))", {"result": "0, 1, 4"}),
        ("Pair(1, 2)", {"low": "1", "high": "2"}),
        ("{}", {}),
        ("{'gain': pycalc.Distribution(-1, [3, 1])}", {"gain": "-0.75"}),
        ("pycalc.Report('Words.', {'n': 1})", {"n": "1"}),
        ("{'n': pycalc.Value('N', Fraction(1, 2), pycalc.ValueKind.MEASURE)}", {"n": "0.5"}),
        ("pycalc.Report('Just words.')", {}),
    ],
)
def test_whatever_is_returned_is_shown_in_every_form(lesson, returned, shown):
    found = values(lesson("", f"return {returned}", "--json"))
    assert {name: value["text"] for name, value in found.items()} == shown
    for flags in ("", "--csv"):
        done = lesson("", f"return {returned}", flags)
        assert (done.status, bool(done.out)) == (0, True)
    page = "".join(last_reply(answer_request("f", {}))["report"]["parts"].values())
    assert dict(re.findall(r'data-value="([^"]+)">([^<]*)', page)) == shown


def test_a_distribution_gives_a_chart_and_a_table_of_every_outcome(lesson):
    totals = [a + b for a, b in product(range(1, 7), repeat=2)]
    body = f"return pycalc.Distribution(2, {[totals.count(n) for n in range(2, 13)]})"
    assert values(lesson("", body, "--json"))["mean"]["exact"] == "7"
    _, *rows = csv.reader(io.StringIO(lesson("", body, "--csv").out))
    assert {int(row[0]): round(float(row[1]) * 36) for row in rows} == {
        n: totals.count(n) for n in totals
    }
    assert "The likeliest outcome is 7." in as_html(result.parts(*example("f")))["glance"]


def test_a_chart_of_losses_hangs_below_its_zero(lesson):
    columns = "[pycalc.Column('', pycalc.ValueKind.COUNT)] * 2"
    table = f"pycalc.Table('T', {columns}, [(1, -2), (2, 2)], chart=pycalc.Chart('C'))"
    lesson("", f"return pycalc.Report('A', tables=[{table}])")
    bars = re.findall(r" ([\d.]+)V([\d.]+)h", as_html(result.parts(*example("f")))["glance"])
    assert bars == [("50", "100.0"), ("50", "0.0")]


def test_csv_of_a_report_with_no_table_has_its_values_as_inert_text(lesson):
    done = lesson("", "return {'chance': Fraction(1, 4), 'note': '=1+1'}", "--csv")
    assert [*csv.reader(io.StringIO(done.out))][1:] == [
        ["Chance", "25.00%", "0.25", "exact"],
        ["Note", "'=1+1", "'=1+1", "exact"],
    ]


@pytest.mark.parametrize(
    ("body", "status", "message", "reply"),
    [
        ("raise ValueError('Use an even number')", 2, "f: Use an even number.", "refused"),
        ("raise pycalc.InputError('x', 'is odd.')", 2, "f: --x is odd.", "refused"),
        ("pycalc.draw_by_turn(deck=0, turn=1)", 2, "f: deck must be", "refused"),
        ("1 / 0", 1, "sorry, it went wrong on these inputs. ZeroDivisionError", "fault"),
        ("sys.exit(3)", 1, "SystemExit: 3 (lessons.py, line 15)", "fault"),
        ("return f()", 1, "RecursionError", "fault"),
        ("return pycalc.Value('A', 1.5, pycalc.ValueKind.COUNT)", 1, "does not suit", "fault"),
        ("return pycalc.Report('A', tables=[pycalc.Table('T', 'a', [])])", 1, "Column", "fault"),
    ],
)
def test_a_value_error_is_a_message_and_any_other_an_apology(lesson, body, status, message, reply):
    done = lesson("x: int = 1", body)
    assert (done.status, done.out, done.err.count("\n")) == (status, "", 1)
    assert message in done.err
    assert last_reply(answer_request("f", {}))["type"] == reply


def test_what_a_function_prints_stays_out_of_the_report(lesson):
    done = lesson("", "print('hello'); return 1", "--json")
    assert (values(done)["result"]["exact"], done.err) == ("1", "hello\n")


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ("x: int", "The parameter x needs a default"),
        ("x: list[int] = []", "The parameter x has the type list"),
        ("*x: int", "any number of values"),
        ("json: int = 1", "one of the command's own flags"),
        ("x: Annotated[str, Range(1, 2)] = ''", "only for an int"),
        ("x: Annotated[int, Range(2, 1)] = 1", "starts at 2, above its end"),
        ("x: Annotated[int, Range(1, 6)] = 7", "A default cannot be used: x must be between"),
        ("x: 'Missing' = 1", "A type hint cannot be read"),
        ("x = 1 / 0", "lessons.py could not be run. ZeroDivisionError"),
        ("x x", "lessons.py could not be run. SyntaxError"),
    ],
)
def test_a_function_that_cannot_make_a_form_is_explained(lesson, parameters, message):
    done = lesson(parameters, "return 1")
    assert done.status == 2
    assert message in done.err


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("missing.py", "is not a Python file"),
        ("plain.py", "has no calculator"),
        ("random.py", "has the name of another Python module"),
        ("two.py", "name one of the calculators in two.py: one, other-one"),
        ("two.py draw-by-turn", "name one of the calculators"),
    ],
)
def test_a_file_that_cannot_be_run_is_explained(authors_folder, run, command, message):
    two = "import pycalc\n@pycalc.calculator\ndef one(): 1\n@pycalc.calculator\ndef other_one(): 2"
    write_files(authors_folder, {"plain.py": "", "random.py": two, "two.py": two})
    done = run(f"run {command}")
    assert done.status == 2
    assert message in done.err


def test_the_page_shows_python_and_a_command_that_give_its_answer(lesson, run):
    lesson("s: Suit = Suit.HEARTS, /, p: Fraction = 1", "return p / s.value")
    calculator, texts, report = example("f?s=two-clubs&p=1/3")
    assert subprocess.check_output([sys.executable, "-c", report.python], text=True) == "1/6\n"
    shown = as_html(result.parts(calculator, texts, report))["python"]
    assert "pycalc run lessons.py f --s two-clubs --p 1/3" in shown


def test_an_authors_calculator_hides_ours_of_the_same_name_only_while_it_is_there(
    authors_folder, run
):
    source = "import pycalc\n@pycalc.calculator\ndef hypergeometric(): return 5"
    write_files(authors_folder, {"mine.py": source, "more.py": source.replace("hyper", "")})
    assert values(run("run mine.py hypergeometric --json"))["result"]["exact"] == "5"
    run("run more.py")
    assert registry.entries()["hypergeometric"].subject == "basics"
