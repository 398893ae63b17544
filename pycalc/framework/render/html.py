"""HTML as the text that is sent to the page."""

from collections.abc import Mapping

import htpy as h


def as_html(nodes: Mapping[str, h.Node]) -> dict[str, str]:
    """Each node as text, under the same name."""
    return {name: str(h.fragment[node]) for name, node in nodes.items()}
