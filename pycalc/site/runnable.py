"""An example from Python's prompt, as an element that the reader can edit and run."""

from doctest import DocTestParser

import htpy as h

from pycalc.browser.console import run
from pycalc.framework.render.form import saved_notice
from pycalc.site.cache import digest


def runnable(session: str) -> str:
    """The element. What it first shows as output is what its code prints now."""
    code = "".join(example.source for example in DocTestParser().get_examples(session)).rstrip()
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
        h.output(".pc-code", aria_label="What it prints")[run(code).text],
    ]
    return f"<div>{element}</div>"
