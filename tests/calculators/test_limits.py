import json
import sys

import pytest

from pycalc import InputError, calculators
from tests.calculators.limits import LIMITS, TOO_HARD, run_capped
from tests.support import report


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
@pytest.mark.parametrize("case", LIMITS)
def test_the_answer_at_a_limit_comes_under_a_memory_cap(case):
    name, inputs, _ = LIMITS[case]
    done = run_capped(name, inputs)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["answer"]


@pytest.mark.parametrize("case", LIMITS)
def test_just_past_a_limit_is_refused_before_any_work(case):
    name, inputs, change = LIMITS[case]
    calculator = calculators.load(name)
    with pytest.raises(InputError) as caught:
        next(calculator.work(calculator.read(inputs | change)))
    assert caught.value.field in change


def test_a_want_with_too_many_cases_says_what_to_simplify():
    with pytest.raises(InputError, match="fewer different deadlines"):
        report("deck-odds", TOO_HARD)
