"""The chance of a want when cards that draw, look and search are played as well as they can be.

The natural draws are dealt one card at a time, and equal positions are merged. A position is then
worth 1 if its goal is met, and otherwise the most that playing any one effect is worth.
"""

from collections import Counter
from fractions import Fraction
from math import comb, lcm, perm, prod
from typing import NamedTuple

from pycalc.decks.engine.budget import MAX_STEPS, TooHardError
from pycalc.decks.engine.goals import after_drawing, kinds_in, with_card
from pycalc.decks.engine.hands import Counts, hands
from pycalc.decks.engine.logic import Formula, is_met
from pycalc.errors import InputError

MAX_PLAYS = 40  # of effects in one turn
_SPENT = -1  # in place of the copies in hand, once an effect has had its one use
_MOVE = 3  # Moving from one position to another costs about this many steps of the budget.


class TooManyPlaysError(TooHardError):
    """There are too many lines of play to follow."""

    def __init__(self) -> None:
        InputError.__init__(
            self,
            "effects",
            "make too many lines of play to count exactly. Use fewer effects or copies, make some "
            "once a turn, have a search find just the card that you need, put like cards in one "
            "group, or want fewer different cards.",
        )


class Play(NamedTuple):
    """An effect, with its cards given as the indexes of their kinds.

    It is a search if it has `targets`. Otherwise it looks at `cards` and takes `keep` of them,
    which is a plain draw if the two are equal.
    """

    kinds: frozenset[int]  # those that have the effect
    cards: int
    keep: int
    targets: tuple[int, ...] | None
    once: bool
    uses: int  # the most times that it can be played


class Position(NamedTuple):
    """A moment in a game: what the player still needs, the cards left, and the effects in hand.

    `deck` has a count for each kind. Its last count is of all the cards that make no difference.
    """

    goal: Formula
    deck: Counts
    ready: Counts  # the copies in hand of each effect
    hidden: int  # cards counted in `deck` that are really set aside, and have not been identified


class EffectPlayer:
    """Finds what positions are worth, as whole multiples of 1 / `_certain`.

    Every division is by a count of ways to draw from a deck of some size, and each effect makes the
    deck smaller. So a product with a factor for each size keeps all the arithmetic exact.
    """

    def __init__(self, plays: tuple[Play, ...], size: int, hidden: int) -> None:
        """`size` is the number of cards not yet drawn when the effects are played."""
        if sum(play.uses for play in plays) > MAX_PLAYS:
            raise TooManyPlaysError
        self._plays, self._size, self._hidden = plays, size, min(hidden, size)
        self._effect_of = {kind: n for n, play in enumerate(plays) for kind in play.kinds}
        # Finding a card that is of no use still thins the deck, but only a draw can gain by that.
        self._targets: set[int] = set()
        if any(play.targets is None for play in plays):
            self._targets = {kind for play in plays for kind in play.targets or ()}
        taken = hidden + sum(play.uses * play.keep for play in plays)
        sizes = range(size, max(size - taken - 1, 0), -1)
        self._certain = lcm(*(comb(n, min(hidden, n)) for n in sizes)) * prod(
            lcm(n, *(comb(n, min(play.cards, n)) for play in plays)) for n in sizes
        )
        self._worth: dict[tuple[Position, int], int] = {}
        self._idle: dict[tuple[Formula, Counts], list[int]] = {}
        self.steps = self._limit = 0

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > self._limit:
            self._worth.clear()
            raise TooManyPlaysError

    def _idle_kinds(self, goal: Formula, ready: Counts, kinds: int) -> list[int]:
        """The kinds that neither count for the goal, nor can be played or searched for."""
        if (goal, ready) not in self._idle:
            useful = kinds_in(goal) | self._targets
            for play, held in zip(self._plays, ready, strict=True):
                if not (play.once and held):
                    useful |= play.kinds
            self._idle[goal, ready] = [kind for kind in range(kinds - 1) if kind not in useful]
        return self._idle[goal, ready]

    def _take(self, position: Position, *kinds: int) -> Position:
        """The position with these cards moved from the deck to the hand."""
        self._spend(_MOVE)
        goal, deck, ready = position.goal, [*position.deck], position.ready
        for kind in kinds:
            deck[kind] -= 1
            if kind < len(deck) - 1:
                goal = with_card(goal, kind)
            place = self._effect_of.get(kind)
            if place is not None and not (self._plays[place].once and ready[place]):
                ready = (*ready[:place], ready[place] + 1, *ready[place + 1 :])
        for kind in self._idle_kinds(goal, ready, len(deck)):
            deck[-1] += deck[kind]
            deck[kind] = 0
        return Position(goal, tuple(deck), ready, position.hidden)

    def _value(self, position: Position, draws: int = 0) -> int:
        """What a position is worth, with some cards to be drawn before the next choice."""
        if isinstance(position.goal, bool):
            return self._certain * position.goal
        worth = self._worth.get((position, draws))
        if worth is None:
            size = sum(position.deck)
            if draws and size > position.hidden:
                parts = (
                    copies * self._value(self._take(position, kind), draws - 1)
                    for kind, copies in enumerate(position.deck)
                    if copies
                )
                worth = sum(parts) // size
            else:
                worth = self._choose(position)
            self._worth[position, draws] = worth
        return worth

    def _choose(self, position: Position) -> int:
        if is_met(position.goal):
            return self._certain
        best, ready = 0, position.ready
        for place, play in enumerate(self._plays):
            if ready[place] > 0 and best < self._certain:
                left = (
                    *ready[:place],
                    _SPENT if play.once else ready[place] - 1,
                    *ready[place + 1 :],
                )
                best = max(best, self._play(play, position._replace(ready=left)))
        return best

    def _play(self, play: Play, position: Position) -> int:
        if play.targets is None and play.keep == play.cards:
            return self._value(position, play.cards)  # Unseen cards set aside change no draw.
        if position.hidden:
            return self._set_aside(play, position)
        if play.targets is not None:
            found = [self._take(position, kind) for kind in play.targets if position.deck[kind]]
            return max(map(self._value, found or [position]))
        return self._look(play, position) if any(position.deck) else self._value(position)

    def _set_aside(self, play: Play, position: Position) -> int:
        """Average a play's worth over every set of cards that could have been set aside.

        A search cannot find a prize or a life card, and a look does not see one. So before either
        is played, we must fix which cards those are.
        """
        total = 0
        for aside, ways in hands(position.deck, position.hidden):
            self._spend(_MOVE)
            deck = tuple(copies - out for copies, out in zip(position.deck, aside, strict=True))
            total += ways * self._play(play, position._replace(deck=deck, hidden=0))
        return total // comb(sum(position.deck), position.hidden)

    def _look(self, play: Play, position: Position) -> int:
        deck, size = position.deck, sum(position.deck)
        cards, total = min(play.cards, size), 0
        if play.keep == 1:
            # The player keeps the best card seen. A kind is the best if all the cards come from it
            # and the worse kinds, in C(worse + copies, cards) ways, less the C(worse, cards) ways
            # in which they all come from the worse kinds.
            ranked = [(self._value(self._take(position, k)), n) for k, n in enumerate(deck) if n]
            worse = 0
            for worth, copies in sorted(ranked):
                total += worth * (comb(worse + copies, cards) - comb(worse, cards))
                worse += copies
            return total // comb(size, cards)
        keeps = []
        for kept, _ in hands(deck, min(play.keep, size)):
            kinds = [kind for kind, copies in enumerate(kept) for _ in range(copies)]
            keeps.append((self._value(self._take(position, *kinds)), kept))
        keeps.sort(reverse=True)
        self._spend(comb(cards + sum(map(bool, deck)) - 1, cards) * (1 + len(keeps) // 4))
        for seen, ways in hands(deck, cards):
            total += ways * next(w for w, kept in keeps if all(map(int.__le__, kept, seen)))
        return total // comb(size, cards)

    def chance(self, goal: Formula, deck: Counts, held: Counts) -> Fraction:
        """The chance from a deck that has still to be drawn from, with some cards `held`."""
        self._limit = self.steps + 2 * MAX_STEPS
        copies = (sum(held[kind] for kind in play.kinds) for play in self._plays)
        ready = tuple(min(n, 1) if p.once else n for n, p in zip(copies, self._plays, strict=True))
        draws, won = sum(deck) - self._size, 0
        orders = {Position(after_drawing(goal, 0), deck, ready, self._hidden): 1}
        for drawn in range(1, draws + 1):
            after: Counter[Position] = Counter()
            for position, ways in orders.items():
                if isinstance(position.goal, bool):  # It is settled, whatever the other draws are.
                    won += position.goal * ways * perm(sum(position.deck), draws - drawn + 1)
                    continue
                for kind, left in enumerate(position.deck):
                    if left:
                        moved = self._take(position, kind)
                        after[moved._replace(goal=after_drawing(moved.goal, drawn))] += ways * left
            orders = after
        total = won * self._certain + sum(n * self._value(start) for start, n in orders.items())
        return Fraction(total, self._certain * perm(sum(deck), draws))
