import csv
import io
import json
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

import pytest

import pycalc
from pycalc import calculators


def test_help_has_an_example_that_runs_for_each_calculator(run):
    examples = re.findall(r"\$ pycalc (.*)", run("--help").out)
    assert [example.split()[0] for example in examples] == list(calculators.names())
    for example in examples:
        assert example in run([example.split()[0], "--help"]).out
        assert "Working" in run(example).out
    assert run("--version").out == f"pycalc {pycalc.__version__}\n"


@pytest.mark.parametrize("name", calculators.names())
def test_the_inputs_in_json_give_the_same_report(run, name):
    first = run([name, "--json"]).out
    flags = [f"--{field}={text}" for field, text in json.loads(first)["inputs"].items()]
    assert run([name, *flags, "--json"]).out == first


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (
            "draw-by-turn --turn 53",
            "--turn must be between 0 and 52, not 53. Change it or the deck size.",
        ),
        ("draw-by-turn --deck -1,000", "--deck must be between 1 and 20,000, not -1,000."),
        ("draw-by-turn --dekc 5", "--dekc is not a field of draw-by-turn. Did you mean deck?"),
        ("draw-by-turn --deck", "--deck: expected one argument"),
        ("draw-by-trun", "Did you mean draw-by-turn?"),
        ("bingo-cards --per-column 11", "--per-column must be between 0 and 10"),
        ("bingo-cards --game 75 --columns 5", "--columns does not apply when game is “75”"),
        ("bingo-pattern --game 90 --free yes", "--free does not apply"),
        ("bingo-room --cards 5 --mine 6", "--mine must be between 0 and 5"),
        ("bingo-room --game 90 --pattern XX.../...../.....", "--pattern must be whole rows"),
        ("word-bingo --words 20", "holds 24 words"),
        ("deck-odds --game yugioh --mulligans 1", "--mulligans does not apply"),
        ("deck-odds --want 3 Land", "Put a value with spaces in quotes"),
        ("deck-odds --list missing.txt", "--list “missing.txt” cannot be read"),
    ],
)
def test_bad_input_gives_one_message_and_status_two(run, command, message):
    status, out, err = run(command)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize(
    "command",
    ["bingo-pattern --game 90 --free no", "deck-odds --game pokemon --going second --mulligans 0"],
)
def test_a_value_that_changes_nothing_is_accepted_for_every_game(run, command):
    assert run(command).status == 0


def test_csv_has_every_row_where_the_text_says_that_it_is_thinned(run):
    rows = list(csv.reader(io.StringIO(run("draw-by-turn --deck 10,000 --csv").out)))
    assert (len(rows), rows[2], rows[-1][:2]) == (10_002, ["1", "0.0001", "0.0001"], ["10000", "1"])
    assert "of 10,001 rows are shown" in run("draw-by-turn --deck 10000").out


def test_numbers_too_big_or_small_for_a_float_keep_their_fractions(run):
    cards = json.loads(run("bingo-cards --columns 100 --per-column 100 --choices 1000 --json").out)[
        "values"
    ]["cards"]
    assert (cards["number"], len(cards["exact"]) > 29_000) == (None, True)
    rare = json.loads(
        run("hypergeometric --population 4000 --successes 2000 --draws 2000 --hits 2000 --json").out
    )["values"]["exactly"]
    assert (rare["number"], rare["exact"][:2], rare["text"][-6:]) == (None, "1/", "⁻¹²⁰¹%")


def test_a_simulated_value_says_so(run):
    values = json.loads(run("bingo-room --game 90 --cards 100 --calls 5 --json").out)["values"]
    low, high = values["mean_calls"]["interval"]
    assert (values["mean_calls"]["method"], values["mean_calls"]["exact"]) == ("simulated", None)
    assert low < 28.36 < high  # from 30,000 games with fresh tickets
    assert values["by_call"]["upper_bound"]
    assert values["by_call"]["text"].startswith("at most 0.000")


def test_a_list_comes_from_a_path_or_standard_input(run, tmp_path):
    data = "4 Née\n36 Bog\nwhat\n".encode("utf-16")
    (tmp_path / "deck.txt").write_bytes(data)
    asked = ["deck-odds", "--want", "nee", "--json", "--list"]
    piped = subprocess.run(
        [sys.executable, "-m", "pycalc", *asked, "-"], input=data, capture_output=True, check=True
    )
    result = json.loads(piped.stdout)
    assert result == json.loads(run([*asked, str(tmp_path / "deck.txt")]).out)
    assert result == json.loads(run([*asked, result["inputs"]["list"]]).out)
    assert result["values"]["deck_size"]["exact"] == "40"
    assert "line 3, “what”" in result["warnings"][0]


def test_progress_shows_on_a_terminal_only():
    command = [sys.executable, "-m", "pycalc", "bingo-room", "--pattern", "six-pack"]
    ours, theirs = pty.openpty()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    os.set_blocking(ours, False)
    shown = b""
    with suppress(BlockingIOError):
        shown = os.read(ours, 1000)
    assert re.search(rb"Weighing.*\d+%", shown)
    assert subprocess.run(command, capture_output=True, check=True).stderr == b""
