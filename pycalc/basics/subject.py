"""The tools for drawing from any pool."""

from pycalc.framework.registry import Subject

SUBJECT = Subject(
    tools={
        "draw-by-turn": "pycalc.basics.draw_by_turn:report",
        "hypergeometric": "pycalc.basics.hypergeometric:report",
    },
    limits="pycalc.basics.limits:LIMITS",
)
