"""The page's scripts that have no DOM, under Node."""

import json
import subprocess
from typing import get_args, get_type_hints

import pytest

from pycalc.browser.messages import Request
from tests.support import ROOT

_FIELDS = """
import { requests } from "./pycalc/browser/scripts/messages.js";
const made = Object.values(requests).map((make) => make({ action: {} }));
console.log(JSON.stringify(Object.fromEntries(made.map((one) => [one.type, Object.keys(one)]))));
"""


def node(*arguments):
    done = subprocess.run(
        ["node", *arguments], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("tests/**/*.test.mjs")), ids=lambda file: file.name
)
def test_under_node(file):
    assert "\nok 1 " in node("--test", "--test-reporter=tap", file)


def test_the_page_and_python_agree_on_every_request():
    sent = json.loads(node("--input-type=module", "--eval", _FIELDS))
    hints = map(get_type_hints, get_args(Request))
    assert {name: set(fields) for name, fields in sent.items()} == {
        get_args(fields["type"])[0]: set(fields) - {"calculator"} for fields in hints
    }
