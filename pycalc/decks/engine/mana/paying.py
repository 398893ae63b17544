"""How many sets of lands can pay for a cost's coloured symbols.

Lands are taken one kind at a time. All that matters of those taken so far is which choices of the
symbols they can pay together, so sets that agree on that are counted together. A choice is numbered
like a mixed-radix numeral, with a digit for each different symbol, and `payable` is an integer with
a bit for each choice.
"""

from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

from pycalc.errors import InputError

MAX_STATES = 30_000


class LastLand(Enum):
    """Which untapped land may be the one that is played on the spell's own turn."""

    NOT_NEEDED = auto()  # The spell costs less than the turn, so the last land may be tapped.
    ANY = auto()  # Its cost has generic mana.
    PAYS_A_PIP = auto()


class Source(NamedTuple):
    """What a land gives on the turn in question."""

    colours: str
    untapped: bool


class Kind(NamedTuple):
    """Lands that are alike for a cost. `pays` holds places among its different symbols."""

    pays: tuple[int, ...]
    untapped: bool


class Payers(NamedTuple):
    """For each number of lands: the sets of so many that pay, and their untapped lands in all."""

    sets: list[int]
    untapped: list[int]


class _Symbols:
    """A cost's coloured symbols, given as how many it has of each."""

    def __init__(self, counts: tuple[int, ...]) -> None:
        choices = prod(count + 1 for count in counts)
        self.everything = 1 << choices - 1
        self._strides = [prod(n + 1 for n in counts[:place]) for place in range(len(counts))]
        # For each symbol, the choices that have room for one more of it.
        self._room = [
            sum(1 << choice for choice in range(choices) if choice // stride % (count + 1) < count)
            for stride, count in zip(self._strides, counts, strict=True)
        ]

    def with_land(self, payable: int, kind: Kind) -> int:
        """One more land adds one of its symbols to any choice that was payable without it."""
        grown = payable
        for place in kind.pays:
            grown |= (payable & self._room[place]) << self._strides[place]
        return grown


def _too_hard() -> InputError:
    fix = "Use fewer different symbols in a cost."
    return InputError("spells", f"has a cost with too many ways to pay it from these lands. {fix}")


@lru_cache(maxsize=2048)
def _count(
    kinds: tuple[tuple[Kind, int], ...], counts: tuple[int, ...], most: int, last: LastLand
) -> Payers:
    """Count the sets of lands that pay for the symbols, for each size of set up to `most`.

    Counts by size form a polynomial, in which the coefficient of x^n is the number of sets of n
    lands. Multiplying two such polynomials counts the ways to take a set from each. We store a
    polynomial as one integer, with x = 2^slot, so that one integer product does all of that.
    `slot` is wide enough that no coefficient spills into the next.
    """
    if prod(count + 1 for count in counts) > MAX_STATES // 10:
        raise _too_hard()
    symbols, lands = _Symbols(counts), sum(copies for _, copies in kinds)
    slot = (comb(lands, min(most, lands // 2)) * (most + 1)).bit_length()
    in_range = (1 << slot * (most + 1)) - 1
    # (payable, has a land to play last): (sets, untapped)
    states = {(1, last is LastLand.NOT_NEEDED): (1, 0)}
    for kind, copies in kinds:
        ways = [comb(copies, taken) << slot * taken for taken in range(min(copies, most) + 1)]
        untapped_ways = [taken * kind.untapped * way for taken, way in enumerate(ways)]
        can_be_last = kind.untapped and (last is LastLand.ANY or bool(kind.pays))
        after: dict[tuple[int, bool], tuple[int, int]] = {}
        for state, (sets, untapped) in states.items():
            now = state
            for taken, way in enumerate(ways):
                more = symbols.with_land(now[0], kind), now[1] or can_be_last
                is_settled = more == now  # Then any greater number of these does just as well.
                added = sum(ways[taken:]) if is_settled else way
                added_untapped = sum(untapped_ways[taken:]) if is_settled else untapped_ways[taken]
                if new_sets := sets * added & in_range:
                    old_sets, old_untapped = after.get(now, (0, 0))
                    new_untapped = (untapped * added + sets * added_untapped) & in_range
                    after[now] = old_sets + new_sets, old_untapped + new_untapped
                if is_settled:
                    break
                now = more
        states = after
        if len(states) > MAX_STATES:
            raise _too_hard()
    paid = [
        totals
        for (payable, has_last), totals in states.items()
        if payable & symbols.everything and has_last
    ]

    def by_size(total: int) -> list[int]:
        return [total >> slot * size & (1 << slot) - 1 for size in range(most + 1)]

    return Payers(by_size(sum(sets for sets, _ in paid)), by_size(sum(up for _, up in paid)))


def payers(
    sources: Iterable[tuple[Source, int]], pips: tuple[str, ...], most: int, last: LastLand
) -> Payers:
    """The sets of up to `most` lands that pay for the pips.

    A spell that takes every land needs one to enter untapped on its turn. `last` says which may.
    Any such land will do, as a land that can pay some symbol can be swapped into any payment.
    """
    symbols = Counter(pips)
    kinds: Counter[Kind] = Counter()
    for (colours, untapped), copies in sources:
        pays = tuple(n for n, pip in enumerate(symbols) if any(c in colours for c in pip))
        kinds[Kind(pays, untapped)] += copies
    # Lands of many colours go first, as they leave the fewest different states.
    ordered = sorted((+kinds).items(), key=lambda item: (-len(item[0].pays), item))
    return _count(tuple(ordered), tuple(symbols.values()), most, last)
