"""Judge a want by looking at actual cards. Nothing here shares logic with the engine.

A want is ("and" | "or", left, right), ("not", inner), or (name, low, high, deadline).
"""

from collections import Counter
from functools import cache
from itertools import permutations

GROUPS = {"A": "A", "B": "B", "C": "C", "G": "AB", "H": "BC"}


@cache
def orders(cards):
    """Every different order of a deck written as one letter a card. All are equally likely."""
    if not cards:
        return [""]
    return [card + rest for card in Counter(cards) for rest in orders(cards.replace(card, "", 1))]


def text(want):
    if want[0] == "not":
        return f"not ({text(want[1])})"
    if want[0] in ("and", "or"):
        return f"({text(want[1])} {want[0]} {text(want[2])})"
    name, low, high, by = want
    return f"{low}{'' if high is None else f'-{high}'} {name}{'' if by is None else f' by {by}'}"


def _branches(want):
    if want[0] == "or":
        return _branches(want[1]) + _branches(want[2])
    if want[0] == "and":
        return [a + b for a in _branches(want[1]) for b in _branches(want[2])]
    return [[want]]


def positive_terms(want):
    return [part for branch in _branches(want) for part in branch if part[0] != "not"]


def has_upper_limit(want):
    if want[0] in ("and", "or"):
        return any(map(has_upper_limit, want[1:]))
    return want[0] == "not" or want[2] is not None


def holds(want, order, seen_by, own=False):
    """`seen_by` gives the number of cards seen by a deadline, which may be None."""

    def fits(term):
        return [
            place for place, card in enumerate(order[: seen_by(term[3])]) if card in GROUPS[term[0]]
        ]

    def alone(part):
        if part[0] == "not":
            return not holds(part[1], order, seen_by)
        return part[1] <= len(fits(part)) <= (len(order) if part[2] is None else part[2])

    def share_out(terms, used):
        return not terms or any(
            share_out(terms[1:], used | set(cards))
            for cards in permutations(set(fits(terms[0])) - used, terms[0][1])
        )

    return any(
        all(map(alone, branch))
        and (not own or share_out([p for p in branch if p[0] != "not"], set()))
        for branch in _branches(want)
    )
