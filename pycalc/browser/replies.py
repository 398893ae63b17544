"""What the calculators' replies and the caller's have in common."""

from collections.abc import Iterable, Mapping

import htpy as h

from pycalc.browser import messages
from pycalc.errors import InputError
from pycalc.framework.fields import Field


def as_html(nodes: Mapping[str, h.Node]) -> dict[str, str]:
    """Each node as text, under the same name."""
    return {name: str(h.fragment[node]) for name, node in nodes.items()}


def refusal(fields: Iterable[Field], error: InputError) -> messages.Refused:
    """An error, beside the field that it names and in the words of that field's label."""
    for field in fields:
        if field.name == error.field.replace("_", "-"):
            message = f"{field.subject} {error.problem}"
            return {"type": "refused", "field": field.name, "message": message}
    return {"type": "refused", "field": "", "message": str(error)}
