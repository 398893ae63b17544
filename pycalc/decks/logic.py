"""What is still unmet of a want, in a form where equal remainders compare equal.

The deck is split into *kinds* of card, which are dealt with one at a time. A formula is a truth
value, or a tuple that starts with one of these tags:

    (NEED, n, cutoffs)   n more cards, where a card of the i-th kind still to come counts if it is
                         among the first cutoffs[i] cards drawn
    (NOT, formula)
    (ALL, formulas)  (ANY, formulas)
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

NEED, NOT, ALL, ANY = range(4)
# Plain tuples, as the engine builds and hashes these in its inner loop.
Formula: TypeAlias = bool | tuple[Any, ...]


def need(cards: int, cutoffs: tuple[int, ...]) -> Formula:
    """At least this many cards in time."""
    if cards <= 0:
        return True
    return (NEED, cards, cutoffs) if cards <= max(cutoffs, default=0) else False


def negate(formula: Formula) -> Formula:
    """The opposite."""
    if isinstance(formula, bool):
        return not formula
    return formula[1] if formula[0] == NOT else (NOT, formula)


def join(tag: int, formulas: Iterable[Formula]) -> Formula:
    """ALL or ANY of the formulas, simplified."""
    decisive = tag == ANY
    needs: dict[tuple[int, ...], Formula] = {}
    parts: set[Formula] = set()
    for formula in formulas:
        if isinstance(formula, bool):
            if formula == decisive:
                return decisive
            continue
        for part in formula[1] if formula[0] == tag else (formula,):
            if part[0] != NEED:
                parts.add(part)
            else:  # Of two needs for the same cards, only one matters.
                needs[part[2]] = (min if decisive else max)(needs.get(part[2], part), part)
    parts.update(needs.values())
    if len(parts) > 1:
        return tag, frozenset(parts)
    return parts.pop() if parts else not decisive


def advance(formula: Formula, drawn: Mapping[int, int], held: int) -> Formula:
    """What is left once the next kind has `drawn[cutoff]` cards in time, and `held` in hand."""
    if isinstance(formula, bool):
        return formula
    if formula[0] == NEED:
        _, cards, (cutoff, *later) = formula
        return need(cards - (held + drawn[cutoff] if cutoff else 0), tuple(later))
    if formula[0] == NOT:
        return negate(advance(formula[1], drawn, held))
    return join(formula[0], [advance(part, drawn, held) for part in formula[1]])


def _needs(formula: Formula) -> list[tuple[Any, ...]]:
    if isinstance(formula, bool):
        return []
    if formula[0] == NEED:
        return [formula]
    parts = [formula[1]] if formula[0] == NOT else formula[1]
    return [found for part in parts for found in _needs(part)]


@lru_cache(maxsize=8192)
def outline(formula: Formula) -> tuple[tuple[int, ...], dict[int, int], int]:
    """The cutoffs in use; the most cards of the next kind that matter at each; and the size."""
    needs = _needs(formula)
    enough: dict[int, int] = {}
    for _, cards, cutoffs in needs:
        if cutoffs[0]:
            enough[cutoffs[0]] = max(enough.get(cutoffs[0], 0), cards)
    in_use = {cutoff for _, _, cutoffs in needs for cutoff in cutoffs if cutoff}
    return tuple(sorted(in_use)), enough, len(needs)
