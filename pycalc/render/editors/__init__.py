"""Pictures and buttons that stand in for typing a field's text.

The text stays the truth. Python draws an editor from the form's texts, however wrong they are, and
the page's script turns a changed editor back into text.
"""

from collections.abc import Mapping
from importlib import import_module

import htpy as h


def render(name: str, texts: Mapping[str, str]) -> h.Node:
    """The editor of this name, loaded when first needed."""
    node: h.Node = import_module(f"{__name__}.{name}").editor(texts)
    return node
