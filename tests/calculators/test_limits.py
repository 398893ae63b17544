import json
import resource
import subprocess
import sys

import pytest

from pycalc import InputError, calculators
from tests.calculators.limits import LIMITS
from tests.support import report

MEMORY_CAP = 300 * 2**20
CHILD = "import json, sys, pycalc.cli; sys.exit(pycalc.cli.main(json.load(sys.stdin)))"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("case", LIMITS)
def test_the_answer_at_a_limit_comes_under_a_memory_cap(case):
    name, inputs, _ = LIMITS[case]
    done = subprocess.run(
        [sys.executable, "-c", CHILD],
        input=json.dumps([name, *(f"--{field}={text}" for field, text in inputs.items()), "--json"]),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.stderr == ""
    assert json.loads(done.stdout)["answer"]


@pytest.mark.parametrize("case", LIMITS)
def test_just_past_a_limit_is_refused_before_any_work(case):
    name, inputs, change = LIMITS[case]
    calculator = calculators.load(name)
    with pytest.raises(InputError) as caught:
        next(calculator.work(calculator.read(inputs | change)))
    assert caught.value.field in change


def test_a_want_with_too_many_cases_says_what_to_simplify():
    cards = ", ".join(f"P{n}=9" for n in range(10))
    want = " and ".join(f"3 P{n} by {8 * n + 5}" for n in range(10))
    with pytest.raises(InputError, match="fewer different deadlines"):
        report("deck-odds", {"game": "commander", "cards": cards, "want": want})
