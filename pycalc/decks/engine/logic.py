"""What is still unmet of a want, in a form where equal remainders compare equal.

The deck is split into *kinds* of card, which are dealt with one at a time. A formula is a truth
value, or a tuple that starts with one of these tags:

    (NEED, n, cutoffs)   n more cards, where a card of the i-th kind still to come counts if it is
                         among the first cutoffs[i] cards drawn
    (NOT, formula)
    (ALL, formulas)  (ANY, formulas)
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

NEED, NOT, ALL, ANY = range(4)
# Plain tuples, as the engine builds and hashes these in its inner loop.
Compound: TypeAlias = tuple[Any, ...]
Formula: TypeAlias = bool | Compound
Drawn: TypeAlias = tuple[tuple[int, int], ...]  # each cutoff, with the cards that came within it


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
    needs: dict[tuple[int, ...], Compound] = {}
    parts: set[Compound] = set()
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
    if needs and len(parts) > len(needs):
        # "B or (B and C)" is just B. Without this, a list of combos has a state for each history.
        inner = ALL if decisive else ANY
        parts = {part for part in parts if part[0] != inner or parts.isdisjoint(part[1])}
    if len(parts) > 1:
        return tag, frozenset(parts)
    return parts.pop() if parts else not decisive


# The remainders of one want are made of the same few parts, so each part is worked out once.
@lru_cache(maxsize=8192)
def advance(formula: Formula, drawn: Drawn, held: int) -> Formula:
    """What is left once the next kind has the `drawn` cards in time, and `held` in hand."""
    if isinstance(formula, bool):
        return formula
    if formula[0] == NEED:
        _, cards, (cutoff, *later) = formula
        return need(cards - (held + dict(drawn)[cutoff] if cutoff else 0), tuple(later))
    if formula[0] == NOT:
        return negate(advance(formula[1], drawn, held))
    return join(formula[0], [advance(part, drawn, held) for part in formula[1]])


@lru_cache(maxsize=2**15)
def is_met(formula: Formula) -> bool:
    """Whether a formula holds if no more cards come."""
    if isinstance(formula, bool):
        return formula
    if formula[0] == NEED:
        return False
    if formula[0] == NOT:
        return not is_met(formula[1])
    return (all if formula[0] == ALL else any)(map(is_met, formula[1]))


class Outline(NamedTuple):
    """What the engine must know of a formula before it places the next kind."""

    cutoffs: tuple[int, ...]  # those still in use
    enough: tuple[tuple[int, int], ...]  # by cutoff, the most cards of the next kind that matter
    size: int  # its number of parts, for the budget


@lru_cache(maxsize=8192)
def outline(formula: Formula) -> Outline:
    """A formula's outline."""
    if isinstance(formula, bool):
        return Outline((), (), 0)
    if formula[0] == NEED:
        _, cards, cutoffs = formula
        enough = ((cutoffs[0], cards),) if cutoffs[0] else ()
        return Outline(tuple(sorted(set(cutoffs) - {0})), enough, 1)
    parts = [outline(formula[1])] if formula[0] == NOT else [*map(outline, formula[1])]
    in_use = {cutoff for part in parts for cutoff in part.cutoffs}
    # Sorting puts the greatest count for each cutoff last, where it is the one that stays.
    most = dict(sorted({pair for part in parts for pair in part.enough}))
    return Outline(tuple(sorted(in_use)), tuple(most.items()), len(parts))
