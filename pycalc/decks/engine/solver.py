"""Each game's mulligan, as an object that checks a question, answers it and explains itself."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import combinations
from math import comb, prod
from typing import TYPE_CHECKING, ClassVar

from pycalc.decks.engine.conditions import Piles, Rest
from pycalc.decks.engine.one_deal import DealCounter, Odds, in_hand, in_time, take_seen
from pycalc.decks.engine.swaps import after_swap
from pycalc.decks.engine.want import Term, describe, has_upper_limit, minimums, terms
from pycalc.errors import InputError, quote

if TYPE_CHECKING:
    from pycalc.decks.engine.question import Question


@dataclass(frozen=True)
class Mulligan:
    """No mulligan at all, and the base of the others. A player may take `most` of them."""

    most: int = 0
    takes_keep: ClassVar[bool] = False  # whether the player says which hands they keep
    takes_basics: ClassVar[bool] = False

    def check(self, question: "Question") -> None:
        """Refuse a question that this rule cannot answer."""

    def solve(self, question: "Question", counter: DealCounter) -> Odds:
        """The chance of the want."""
        chance = counter.deal(question, in_time(question))
        return Odds(chance, chance)

    def is_upper_bound(self, question: "Question") -> bool:
        """Whether the true chance may be lower than the one that `solve` gives."""
        return False

    def assumptions(self, question: "Question") -> Iterator[str]:
        """How the player is taken to use the rule."""
        return iter(())


@dataclass(frozen=True)
class FreshHand(Mulligan):
    """A new hand each time. After `free` of them, each puts one more card on the bottom."""

    free: int | None = None  # None if no card ever goes there
    takes_keep: ClassVar[bool] = True

    def bottomed(self, mulligans: int) -> int:
        """The cards put on the bottom after this many mulligans."""
        return 0 if self.free is None else max(mulligans - self.free, 0)

    def _check_last_hand(self, question: "Question", counter: DealCounter) -> None:
        """Refuse a want that is too big for the last hand allowed."""
        lost, cards = self.bottomed(question.mulligans), minimums(question.want)
        needed = sum(term.low for term in terms(cards))
        fewest = min(question.cards_seen(question.deadline(term)) for term in terms(question.want))
        if needed <= fewest - lost or counter.deal(question, in_time(question, cards, lost=lost)):
            return
        # The deck may be what falls short, and then the answer is just 0.
        plenty = {pile: min(needed, question.deck_size) for pile in question.piles}
        ample = replace(question, piles=plenty | {Rest.OTHER: question.deck_size})
        could_hold = counter.deal(ample, in_time(ample, cards, lost=lost))
        if counter.deal(question, in_time(question, cards)) or not could_hold:
            raise InputError(
                "mulligans",
                f"of {question.mulligans} can leave a hand of {question.hand - lost}, which cannot "
                "hold what you want in time. Allow fewer mulligans, want fewer cards or choose a "
                "later turn.",
            )

    def solve(self, question: "Question", counter: DealCounter) -> Odds:
        plain = super().solve(question, counter)
        if not question.mulligans and (not question.keep or question.seen):
            return plain
        if question.mulligans and self.free is not None:
            self._check_last_hand(question, counter)
        keeping = in_hand(question, question.keep_rule)
        kept = both = counter.deal(question, keeping)
        # A hand that is kept for holding the want has met it, unless a later card can spoil it.
        if question.keep or has_upper_limit(question.want):
            both = counter.deal(question, in_time(question), keeping)
        # Each hand but the last must be kept to count; the last is kept whatever it holds.
        tries = sum((1 - kept) ** thrown for thrown in range(question.mulligans))
        chance = both * tries + (1 - kept) ** question.mulligans * plain.chance
        return Odds(chance, plain.chance, kept, both)

    def is_upper_bound(self, question: "Question") -> bool:
        """So it is if the player could need more of the hand than they may keep.

        The same cards serve every term that names them, as 2 Land by 2 and 3 Land by 3 need only
        three lands. Separate terms each need their own.
        """
        shared: dict[Piles, int] = {}
        separate = 0
        for term in terms(question.want, under_not=False):
            piles = question.members[term.name]
            if term.separate:
                separate += term.low
            else:
                shared[piles] = max(shared.get(piles, 0), term.low)
        needed = sum(shared.values()) + separate + sum(map(question.uses, question.effects))
        lost = self.bottomed(question.mulligans)
        return lost > 0 and needed > question.hand - lost

    def assumptions(self, question: "Question") -> Iterator[str]:
        if question.mulligans:
            kept = describe(question.keep_rule, 0)
            yield f"You keep a hand with {kept}, or the last one allowed."
        if self.bottomed(question.mulligans):
            yield "Cards put on the bottom still count as seen."


@dataclass(frozen=True)
class ChosenCards(Mulligan):
    """The player replaces the cards that they choose."""

    def check(self, question: "Question") -> None:
        if not question.mulligans:
            return
        names = dict.fromkeys(term.name for term in terms(question.want))
        for one, other in combinations(names, 2):
            if question.members[one] & question.members[other]:
                raise InputError(
                    "groups",
                    f"cannot overlap with a {question.game.title} mulligan, and {quote(one)} and "
                    f"{quote(other)} do. Separate them, or set mulligans to 0.",
                )
        if question.deck_size < 2 * question.hand:
            fix = "Use a bigger deck, or set mulligans to 0."
            raise InputError(
                "deck", f"must hold {2 * question.hand} cards to replace a hand. {fix}"
            )

    def solve(self, question: "Question", counter: DealCounter) -> Odds:
        plain = super().solve(question, counter)
        return Odds(after_swap(question, counter), plain.chance) if question.mulligans else plain

    def assumptions(self, question: "Question") -> Iterator[str]:
        if question.mulligans and (has_upper_limit(question.want) or question.effects):
            yield (
                "You keep the cards that you want and replace those past a limit. You replace "
                "only as many of the others as gives the best chance."
            )
        elif question.mulligans:
            yield "You keep the cards that you want, up to the number wanted, and replace the rest."


@dataclass(frozen=True)
class UntilABasic(Mulligan):
    """Pokémon's: a hand with no Basic is always dealt again, so only the other deals count."""

    takes_basics: ClassVar[bool] = True

    def solve(self, question: "Question", counter: DealCounter) -> Odds:
        plain, basics = super().solve(question, counter), question.basics
        if basics is None:
            return plain
        no_basic = in_hand(question, Term("Basic", 0, 0), {"Basic": basics})
        none_seen = prod(
            Fraction(comb(question.copies(piles - basics), n), comb(question.copies(piles), n))
            for piles, n in question.seen.items()
        )
        legal, both = Fraction(1), plain.chance
        if none_seen:
            known = take_seen(question, spare=basics)
            legal -= none_seen * counter.deal(question, no_basic, known=known)
            both -= none_seen * counter.deal(question, in_time(question), no_basic, known=known)
        if not legal:
            raise InputError("seen", "has no Basic, so it is not a legal hand. Check the basics.")
        return Odds(both / legal, plain.chance, legal, both)

    def assumptions(self, question: "Question") -> Iterator[str]:
        if question.basics is not None:
            yield "Only deals with a Basic in the opening hand count, as the rest are dealt again."
