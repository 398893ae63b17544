"""An example from Python's prompt, as an element that the reader can edit and run."""

from doctest import DocTestParser

import htpy as h

from pycalc.browser.console import run
from pycalc.errors import InputError
from pycalc.framework.render.form import saved_notice
from pycalc.site.cache import digest


def runnable(session: str) -> str:
    """The element. What it first shows as output is what its code prints now."""
    examples = DocTestParser().get_examples(session)
    code = "".join(example.source for example in examples).rstrip()
    outcome = run(code)
    if outcome.failed and not any(example.exc_msg for example in examples):
        fix = "An example must run by itself, or show the traceback that it expects."
        raise InputError("example", f"fails with {outcome.text.splitlines()[-1]}. {fix}")
    box = h.textarea(
        ".pc-code",
        rows=code.count("\n") + 1,
        aria_label="Python code",
        autocapitalize="off",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        wrap="off",
    )
    element = h.pycalc_example(
        ".pc-ui", data_key=digest(code.encode())[:8], data_search_exclude=True
    )[
        box[code],
        h.div(".pc-foot")[h.button(type="button", data_action="run")["Run"], saved_notice()],
        h.output(".pc-code", aria_label="What it prints")[outcome.text],
    ]
    return f"<div>{element}</div>"
