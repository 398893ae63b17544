"""Which change of lands helps most. A deck's score is its spells' mean chance on curve."""

from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

from pycalc.decks.engine.mana.base import ManaDeck
from pycalc.decks.engine.mana.costs import Cost
from pycalc.decks.engine.mana.sources import LandPile, basic, with_copies
from pycalc.decks.engine.mana.spells import Spell, colours_wanted
from pycalc.jobs import Job, Progress

_MOST_SPLITS = 250  # This is enough to try every split of a Limited deck of three colours.


class LandChange(NamedTuple):
    """A land taken out, a land put in, or both; with the deck that results and its score."""

    out: LandPile | None
    into: LandPile | None
    mana: ManaDeck
    score: Fraction


class Split(NamedTuple):
    """The best counts of basic lands that we found, by colour.

    If `tried_all` is false, we know only that no swap of a single land improves on them.
    """

    basics: Counter[str]
    score: Fraction
    tried_all: bool


def basics_in(mana: ManaDeck) -> Counter[str]:
    """The basic lands of each colour."""
    found: Counter[str] = Counter()
    for pile in mana.piles:
        if pile.land.basic and len(pile.land.colours) == 1:
            found[pile.land.colours] += pile.copies
    return +found


class LandTuner:
    """Scores decks by one set of spells."""

    def __init__(self, spells: list[Spell], turn: int | None) -> None:
        self._turn, self._colours = turn, colours_wanted(spells)
        self._costs: Counter[Cost] = Counter()
        for spell in spells:
            self._costs[spell.cost] += spell.copies

    def score(self, mana: ManaDeck) -> Job[Fraction]:
        """The mean chance on curve, with each copy of a spell counted."""
        total = Fraction(0)
        for place, (cost, copies) in enumerate(self._costs.items()):
            yield Progress("Trying other lands", place / len(self._costs))
            total += copies * mana.on_curve(cost, self._turn)
        return total / self._costs.total()

    def _ranked(
        self, mana: ManaDeck, options: list[tuple[LandPile | None, LandPile | None]]
    ) -> Job[list[LandChange]]:
        changes = []
        for out, into in options:
            piles = with_copies(mana.piles, out._replace(copies=-1)) if out else mana.piles
            piles = with_copies(piles, into._replace(copies=1)) if into else piles
            changed = mana.with_piles(piles)
            changes.append(LandChange(out, into, changed, (yield from self.score(changed))))
        return sorted(changes, key=lambda change: -change.score)

    def swaps(self, mana: ManaDeck) -> Job[list[LandChange]]:
        """Each swap of one basic land for another, best first."""
        held = {p.land.colours: p for p in mana.piles if p.land.basic and p.copies}
        return self._ranked(
            mana,
            [(held[out], basic(into, 1)) for out in held for into in self._colours if into != out],
        )

    def one_more_and_fewer(self, mana: ManaDeck) -> Job[list[LandChange]]:
        """The best basic land to add in place of a spell, and the best land to cut."""
        held = [pile for pile in mana.piles if pile.copies]
        spare = [p for p in held if p.land.basic] or sorted(held, key=lambda p: -p.copies)[:1]
        extra = [basic(c, 1) for c in self._colours or "C" if mana.land_count < mana.size]
        more = yield from self._ranked(mana, [(None, pile) for pile in extra])
        fewer = yield from self._ranked(mana, [(pile, None) for pile in spare])
        return [*more[:1], *fewer[:1]]

    def best_split(self, mana: ManaDeck) -> Job[Split | None]:
        """The best way to share the deck's basic lands among its spells' colours."""
        basics, colours = basics_in(mana), self._colours
        if len(colours) < 2 or not basics:
            return None
        best = Split(basics, (yield from self.score(mana)), tried_all=True)
        if comb(basics.total() + len(colours) - 1, len(colours) - 1) > _MOST_SPLITS:
            while (swaps := (yield from self.swaps(mana))) and swaps[0].score > best.score:
                mana = swaps[0].mana
                best = Split(basics_in(mana), swaps[0].score, tried_all=False)
            return best._replace(tried_all=False)
        others = [
            pile for pile in mana.piles if not (pile.land.basic and pile.land.colours in basics)
        ]
        for split in map(Counter, combinations_with_replacement(colours, basics.total())):
            piles = (*others, *(basic(colour, copies) for colour, copies in split.items()))
            if (score := (yield from self.score(mana.with_piles(piles)))) > best.score:
                best = Split(split, score, tried_all=True)
        return best
