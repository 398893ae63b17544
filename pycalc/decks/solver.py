"""Answer a question under its game's rules: mulligans, the Basic rule, and cards already seen."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import comb, prod
from typing import NamedTuple

from pycalc.decks import engine
from pycalc.decks.conditions import Conditions, split_kinds
from pycalc.decks.engine import Kind, Start
from pycalc.decks.logic import ALL, Formula, join
from pycalc.decks.question import BASICS, OTHER, Question
from pycalc.decks.want import Term, Want, minimums, terms
from pycalc.errors import InputError


class Odds(NamedTuple):
    """A question's answer, with the parts that it was made from."""

    chance: Fraction
    one_deal: Fraction  # the chance from a single deal, kept whatever it holds
    kept: Fraction | None = None  # how often a deal is kept, where that is judged
    kept_and_met: Fraction | None = None


def _take_seen(question: Question, spare: frozenset[str] = frozenset()) -> dict[str, int]:
    """Cards seen, by pile, leaving the `spare` piles alone. The want cannot tell these apart."""
    taken = {}
    for piles, count in question.seen.items():
        left = count
        for pile in sorted(piles - spare):
            taken[pile] = min(left, question.piles[pile])
            left -= taken[pile]
    return taken


def _starts(copies: int, most_kept: int, hand: int) -> tuple[Start, ...]:
    """Each number of copies dealt, and then drawn as replacements from those not dealt."""
    return tuple(
        Start(dealt, kept, kept + new, comb(copies, dealt) * comb(copies - dealt, new))
        for dealt in range(min(copies, hand) + 1)
        for kept in (min(dealt, most_kept),)
        for new in range(min(copies - dealt, hand - kept) + 1)
    )


class Solver:
    """Answers questions, and adds up the `steps` that they took."""

    def __init__(self) -> None:
        self.steps = 0

    def _formula(
        self,
        question: Question,
        want: Want | None,
        opening: Want | None,
        known: Mapping[str, int],
        lost: int = 0,
    ) -> tuple[Formula, list[frozenset[str]]]:
        """The formula for `want` in time and `opening` in the opening hand, and its kinds."""
        gone = sum(known.values()) + lost
        rules = [
            (want, lambda term: max(question.cards_seen(question.deadline(term)) - gone, 0)),
            (opening, lambda _: max(question.hand - gone, 0)),
        ]
        sets = (question.members[term.name] for rule, _ in rules if rule for term in terms(rule))
        kinds = split_kinds(sets, question.piles)
        formulas = []
        for rule, cutoff in rules:
            if rule:
                conditions = Conditions(kinds, question.members, cutoff, known)
                formulas.append(
                    (conditions.own_cards if question.own_card else conditions.shared)(rule)
                )
        return join(ALL, formulas), kinds

    def _deal(
        self,
        question: Question,
        want: Want | None,
        opening: Want | None = None,
        *,
        spare: frozenset[str] = frozenset(),
        lost: int = 0,
    ) -> Fraction:
        """The chance in one deal, with `lost` fewer cards at every deadline."""
        known = _take_seen(question, spare)
        formula, kinds = self._formula(question, want, opening, known, lost)
        left = (sum(question.piles[pile] - known.get(pile, 0) for pile in kind) for kind in kinds)
        deck = question.deck_size - sum(known.values())
        result = engine.count(formula, tuple(map(Kind, left)), deck)
        self.steps += result.steps
        return sum(result.chances.values(), Fraction(0))

    def _check_last_hand(self, question: Question) -> None:
        """Refuse a want that is too big for the last hand allowed."""
        lost, cards = question.game.bottomed(question.mulligans), minimums(question.want)
        hand = question.hand - lost
        needed = sum(term.low for term in terms(cards))
        fewest = min(question.cards_seen(question.deadline(term)) for term in terms(question.want))
        if needed <= fewest - lost or self._deal(question, cards, lost=lost):
            return
        # The deck may be what falls short, and then the answer is just 0.
        plenty = {pile: min(needed, question.deck_size) for pile in question.piles}
        ample = replace(question, piles=plenty | {OTHER: question.deck_size})
        if self._deal(question, cards) or not self._deal(ample, cards, lost=lost):
            raise InputError(
                "mulligans",
                f"of {question.mulligans} can leave a hand of {hand}, which cannot hold what you "
                "want in time. Allow fewer mulligans, want fewer cards or choose a later turn.",
            )

    def _fresh_hands(self, question: Question, one_deal: Fraction) -> Odds:
        if question.mulligans and question.game.free_mulligans is not None:
            self._check_last_hand(question)
        kept = self._deal(question, None, question.keep_rule)
        both = self._deal(question, question.want, question.keep_rule)
        # Each hand but the last must be kept to count; the last is kept whatever it holds.
        tries = sum((1 - kept) ** thrown for thrown in range(question.mulligans))
        return Odds(
            both * tries + (1 - kept) ** question.mulligans * one_deal, one_deal, kept, both
        )

    def _swap(self, question: Question, want: Want) -> Fraction:
        """Keep the useful cards, replace the rest, and shuffle those back before the draws."""
        formula, kinds = self._formula(question, want, None, {})
        deck, hand = question.deck_size, question.hand
        useful = list(terms(want, negated=False))
        placed = []
        for kind in kinds:
            most = max((t.low for t in useful if question.members[t.name] == kind), default=0)
            placed.append(Kind(question.copies(kind), _starts(question.copies(kind), most, hand)))
        result = engine.count(formula, tuple(placed), deck, hand)
        self.steps += result.steps
        other = deck - sum(kind.copies for kind in placed)
        chance = Fraction(0)
        for (dealt, kept, held), part in result.chances.items():
            if hand - dealt <= other:  # Other cards make up the first hand, and then the second.
                ways = comb(other, hand - dealt) * comb(other - hand + dealt, hand - held)
                chance += part * ways / (comb(deck, hand) * comb(deck - hand, hand - kept))
        return chance

    def _legal_hands(self, question: Question, one_deal: Fraction) -> Odds:
        """Pokémon: take out the deals whose opening hand has no Basic."""
        basics, no_basic = question.members[BASICS], Term(BASICS, 0, 0)
        none_seen = prod(
            Fraction(comb(question.copies(piles - basics), n), comb(question.copies(piles), n))
            for piles, n in question.seen.items()
        )
        legal, both = Fraction(1), one_deal
        if none_seen:
            legal -= none_seen * self._deal(question, None, no_basic, spare=basics)
            both -= none_seen * self._deal(question, question.want, no_basic, spare=basics)
        if not legal:
            raise InputError("seen", "has no Basic, so it is not a legal hand. Check the basics.")
        return Odds(both / legal, one_deal, legal, both)

    def solve(self, question: Question) -> Odds:
        """The chance of the want."""
        one_deal = self._deal(question, question.want)
        if BASICS in question.members:
            return self._legal_hands(question, one_deal)
        if question.game.mulligan == "swap" and question.mulligans:
            return Odds(self._swap(question, question.want), one_deal)
        if question.mulligans or (question.keep and not question.seen):
            return self._fresh_hands(question, one_deal)
        return Odds(one_deal, one_deal)


def is_upper_bound(question: Question) -> bool:
    """Whether the want could need a card that a mulligan put on the bottom."""
    lost = question.game.bottomed(question.mulligans)
    needed = sum(term.low for term in terms(question.want, negated=False))
    return lost > 0 and needed > question.hand - lost


def keep_rate(question: Question, odds: Odds) -> Fraction | None:
    """How often one of the hands allowed passes the keep rule."""
    if odds.kept is None or not question.mulligans:
        return None
    return 1 - (1 - odds.kept) ** (question.mulligans + 1)
