"""Helpers for more than one folder of tests."""

import json
import os
import re
from pathlib import Path
from textwrap import dedent

from pycalc.browser import worker
from pycalc.decks.deck import Deck
from pycalc.decks.piles import read_groups
from pycalc.framework import registry
from pycalc.framework.editor import editor_of
from pycalc.framework.tool import read_query
from pycalc.jobs import run_to_end
from pycalc.site.figures import worked_example

ROOT = Path(__file__).parents[1]
BASE = "/any-name/"
# Parallel workers share one build, which names its port, so each has an address of its own.
ADDRESS = f"127.0.0.{1 + int(os.environ.get('PYTEST_XDIST_WORKER', 'gw0')[2:])}"
NO_SYMMETRY = "X..../XX.../...X./...X./.XX..|XXX../.X.../...../X...X/..X..|heart"


def code_blocks(page):
    """Each outermost fenced block of a Markdown file, as its info string and its text."""
    blocks = re.findall(r"(?ms)^(`{3,})([^\n]*)\n(.*?)^\1$", page.read_text("utf-8"))
    return [(info, text) for _, info, text in blocks]


def titled_blocks(page):
    """The files that a page of the manual tells its reader to write, by their paths."""
    return {info.split('"')[1]: text for info, text in code_blocks(page) if "title=" in info}


def write_files(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(dedent(text), "utf-8")


def report(name, inputs=""):
    """A calculator's report, for a mapping of texts or inputs written as in an address."""
    calculator = registry.load(name)
    if inputs in [*calculator.presets.values()]:  # Many tests want these, and some take seconds.
        return worked_example(calculator, inputs).report
    texts = read_query(inputs) if isinstance(inputs, str) else inputs
    return run_to_end(calculator.work(calculator.read(texts).values))


def piled_deck(piles, groups):
    """A deck of 60, with its groups written as in the form."""
    return Deck.of_piles(piles, 60).with_groups(read_groups(groups, piles))


def answer_request(name, texts):
    """What the page sends for a report and its download."""
    return {"type": "answer", "calculator": name, "key": "test", "texts": texts, "download": True}


def last_reply(request):
    """The worker's reply to a request, once it has done all the work."""
    reply = json.loads(worker.handle(json.dumps(request)))
    while reply["type"] == "working":
        reply = json.loads(worker.handle(json.dumps(request | {"type": "resume"})))
    return reply


def editor(field, calculator="deck-odds"):
    """The editor of one of a calculator's fields."""
    return editor_of(next(one for one in registry.load(calculator).fields if one.name == field))
