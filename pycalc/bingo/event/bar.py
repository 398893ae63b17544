"""The event's bar as HTML."""

import htpy as h


def element() -> h.Element:
    """The custom element."""
    return h.pycalc_event(class_="pc-ui", data_search_exclude=True)
