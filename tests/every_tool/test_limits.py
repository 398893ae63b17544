import cProfile
import json
import sys

import pytest

from pycalc import InputError
from pycalc.framework import registry
from tests.every_tool.limits import LIMITS, TOO_HARD, run_capped
from tests.support import report

READING = 25_000  # calls: enough to read and check any of these inputs, but not to answer one


@pytest.mark.release
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("case", LIMITS)
def test_the_answer_at_a_limit_comes_under_a_memory_cap(case):
    name, inputs, _ = LIMITS[case]
    done = run_capped(name, inputs)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["answer"]


def calls_made(work):
    """How many calls of Python and C functions some work makes. Unlike time, this never varies."""
    profile = cProfile.Profile()
    profile.runcall(work)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("case", LIMITS)
def test_just_past_a_limit_is_refused_before_any_work(case):
    name, inputs, change = LIMITS[case]
    asked = inputs | change

    def refuse():
        with pytest.raises(InputError) as caught:
            report(name, asked)
        assert caught.value.field.replace("_", "-") in change

    registry.load(name)
    assert calls_made(refuse) < READING


def test_even_a_small_answer_is_more_work_than_a_refusal_may_be():
    assert calls_made(lambda: report("draw-by-turn", "deck=4000")) > READING


def test_a_want_with_too_many_cases_says_what_to_simplify():
    with pytest.raises(InputError, match="fewer different deadlines"):
        report("deck-odds", TOO_HARD)
