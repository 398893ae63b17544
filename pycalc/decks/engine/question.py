"""A whole question about a deck, read from what a player writes and checked."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pycalc.decks.deck import Deck
from pycalc.decks.engine.conditions import Pile, Piles, Rest
from pycalc.decks.engine.effects import Effect, read_effects
from pycalc.decks.engine.syntax import MAX_TURN, read_want
from pycalc.decks.engine.want import Term, Want, rewrite, terms
from pycalc.decks.games import GOING, Game, find_game
from pycalc.decks.names import means_others
from pycalc.decks.piles import MAX_DECK, read_count, read_names, read_piles
from pycalc.errors import InputError, check_choice, check_range, check_switch, check_text, quote

OTHERS: Piles = frozenset(Rest)
MAX_LIFE = 10


class Asked(NamedTuple):
    """A question as the player gives it, before it is checked against a deck."""

    game: str
    want: str
    turn: int = 0
    going: str = "first"
    own_card: bool = False
    mulligans: int = 0
    keep: str = ""
    basics: str = ""
    hand: int | None = None
    seen: str = ""
    extra: int = 0
    effects: str = ""
    life: int | None = None  # One Piece's life cards, if they are not the usual number


@dataclass(frozen=True)
class Question:
    """`piles` holds the whole deck, and `members` the piles that each name in use stands for."""

    game: Game
    piles: Mapping[Pile, int]
    members: Mapping[str, Piles]
    want: Want
    turn: int
    going: str = "first"
    mulligans: int = 0
    keep: Want | None = None
    basics: Piles | None = None  # the Basic Pokémon, if they are given
    seen: Mapping[Piles, int] = field(default_factory=dict)
    extra: int = 0
    extra_from: int = 0  # the first turn that has the extra cards
    effects: tuple[Effect, ...] = ()

    @property
    def deck_size(self) -> int:
        """The cards in the deck."""
        return sum(self.piles.values())

    @property
    def hand(self) -> int:
        """The cards in the opening hand."""
        return self.game.opening_hand(self.going)

    @property
    def keep_rule(self) -> Want:
        """What an opening hand must hold to be kept."""
        return rewrite(self.keep or self.want, lambda term: replace(term, by=None))

    @property
    def last_deadline(self) -> int:
        """The turn on which effects are played."""
        return max(map(self.deadline, terms(self.want)))

    @property
    def effect_sets(self) -> list[Piles]:
        """The cards that have each effect, and those that each search can find."""
        return [self.members[name] for name in _names_in(self.effects)]

    def uses(self, effect: Effect) -> int:
        """The most times that an effect can be played."""
        copies = self.copies(self.members[effect.card])
        return min(copies, 1) if effect.once else copies

    def copies(self, piles: Piles) -> int:
        """The cards in these piles."""
        return sum(self.piles[pile] for pile in piles)

    def deadline(self, term: Term) -> int:
        """The turn by which a term must be met."""
        return self.turn if term.by is None else term.by

    def cards_seen(self, turn: int) -> int:
        """The cards seen by a turn, extra ones included."""
        usual = self.game.cards_seen(turn, self.going)
        return usual + self.extra if turn >= self.extra_from else usual

    def check_deadlines(self) -> None:
        """Refuse a deadline that is after the deck runs out, or before cards already seen."""
        size, seen = self.deck_size, sum(self.seen.values())
        if self.hand > size:
            raise InputError("deck", f"must hold the opening hand of {self.hand}, not {size:,}.")
        for term in terms(self.want):
            turn = self.deadline(term)
            cards = self.cards_seen(turn)
            if cards > size:
                late = "turn" if term.by is None else "want"
                raise InputError(
                    "extra" if self.game.cards_seen(turn, self.going) <= size else late,
                    f"needs {cards:,} cards by turn {turn}, but the deck holds {size:,}. "
                    "Choose an earlier turn, fewer extra cards or a bigger deck.",
                )
            if cards < seen:
                raise InputError(
                    "seen",
                    f"has {seen:,} cards, but only {cards:,} are drawn by turn {turn}. "
                    "Choose a later deadline, or add extra cards.",
                )


def _names_in(effects: Iterable[Effect]) -> list[str]:
    return [name for effect in effects for name in effect.names]


def _read_effects(text: str, deck: Deck) -> tuple[Effect, ...]:
    effects, taken = [], set[str]()
    for effect in read_effects(text):
        cards = deck.members(effect.card, "effects")
        if twice := sorted(cards & taken):
            raise InputError("effects", f"give {quote(twice[0])} two effects. Remove one.")
        taken |= cards
        target = effect.target and deck.spelling(effect.target, "effects")
        effects.append(effect._replace(card=deck.spelling(effect.card, "effects"), target=target))
    return tuple(effects)


def _read_want(text: str, name: str, deck: Deck, *, separate: bool) -> Want:
    def checked(term: Term) -> Term:
        return replace(
            term, name=deck.spelling(term.name, name), separate=separate or term.separate
        )

    return rewrite(read_want(text, name, deck.knows), checked)


def _read_seen(text: str, deck: Deck, named: Piles) -> dict[Piles, int]:
    seen: dict[Piles, int] = {}
    for name, count in read_piles(text, "seen").items():
        unnamed = means_others(name) and not (
            deck.knows(name) and deck.members(name, "seen") <= named
        )
        piles: Piles = OTHERS if unnamed else deck.members(name, "seen")
        if any(piles & earlier for earlier in seen):
            raise InputError("seen", f"counts {quote(name)} twice. Name each card once.")
        seen[piles] = count
    return seen


def _check_seen(question: Question) -> None:
    if question.seen and question.mulligans:
        raise InputError("mulligans", "must be 0 once cards are seen. Clear one or the other.")
    for piles, count in question.seen.items():
        name = quote("other" if piles == OTHERS else ", ".join(sorted(map(str, piles))))
        if count > (copies := question.copies(piles)):
            fix = "Lower the count, or change the deck."
            raise InputError("seen", f"has {count:,} of {name}, but the deck has {copies:,}. {fix}")
        wanted = [question.members[term.name] for term in terms(question.want)]
        wanted += question.effect_sets
        if any(piles & members and not piles <= members for members in wanted):
            fix = "Name the cards themselves."
            raise InputError("seen", f"names a group, {name}, that the want tells apart. {fix}")


def read_basics(text: str, deck: Deck) -> tuple[frozenset[str], int]:
    """The cards that are named as Basic Pokémon, and any count of other Basics."""
    if (count := read_count(text)) is not None and not deck.knows(text):
        return frozenset(), count
    cards, others = frozenset[str](), 0
    for name in read_names(text, [*deck.piles, *deck.groups]):
        if (count := read_count(name)) is None or deck.knows(name):
            cards |= deck.members(name, "basics")
        else:
            others += count
    return cards, others


def _basics(text: str, deck: Deck, named: frozenset[str]) -> tuple[Piles, int]:
    """The piles that are Basics, and how many of those the question does not name."""
    cards, others = read_basics(text, deck)
    room = deck.size - deck.copies(named | cards)
    check_range("basics", others, 0, room, "Count only cards that the want does not name.")
    if not others + deck.copies(cards):
        raise InputError("basics", "must be at least 1: with no Basic there is no legal hand.")
    return frozenset[Pile](cards & named) | {Rest.OTHER_BASIC}, others + deck.copies(cards - named)


def _checked(asked: Asked, game: Game, deck: Deck) -> Asked:
    """The question with each of its plain values checked."""
    fix = f"That is the {game.title} rule."
    asked = asked._replace(
        want=check_text("want", asked.want),
        seen=check_text("seen", asked.seen),
        keep=check_text("keep", asked.keep).strip(),
        basics=asked.basics.strip(),
        mulligans=check_range("mulligans", asked.mulligans, 0, game.mulligan.most, fix),
        turn=check_range("turn", asked.turn, 0, MAX_TURN),
        extra=check_range("extra", asked.extra, 0, MAX_DECK),
        own_card=check_switch("own_card", asked.own_card),
        going=check_choice("going", asked.going, GOING),
    )
    for name, given, applies in (
        ("keep", asked.keep, game.mulligan.takes_keep),
        ("basics", asked.basics, game.mulligan.takes_basics),
        ("life", asked.life is not None, game.has_life),
        ("hand", asked.hand is not None, game.is_custom),
    ):
        if given and not applies:
            raise InputError(name, f"does not apply to {game.title}. Leave it out.")
    hand = (
        game.hand
        if asked.hand is None
        else check_range("hand", asked.hand, 0, deck.size, "Change it or the deck size.")
    )
    life = game.set_aside if asked.life is None else check_range("life", asked.life, 0, MAX_LIFE)
    return asked._replace(hand=hand, life=life)


def ask(deck: Deck, asked: Asked) -> Question:
    """Read and check a question about a deck."""
    game = find_game(asked.game)
    asked = _checked(asked, game, deck)
    want = _read_want(asked.want, "want", deck, separate=asked.own_card)
    keep = _read_want(asked.keep, "keep", deck, separate=asked.own_card) if asked.keep else None
    if keep and any(term.by for term in terms(keep)):
        raise InputError("keep", "is judged on the opening hand. Take out its “by” turn.")
    in_use = [*terms(want), *(terms(keep) if keep else ())]
    members: dict[str, Piles] = {term.name: deck.members(term.name, "want") for term in in_use}
    effects = _read_effects(check_text("effects", asked.effects), deck)
    members |= {name: deck.members(name, "effects") for name in _names_in(effects)}
    seen = _read_seen(asked.seen, deck, frozenset().union(*members.values()))
    spoken_of = frozenset[Pile]().union(*members.values(), *seen)
    named = frozenset(name for name in deck.piles if name in spoken_of)
    basics, other_basics = _basics(asked.basics, deck, named) if asked.basics else (None, 0)

    piles: dict[Pile, int] = {name: n for name, n in deck.piles.items() if name in named}
    piles[Rest.OTHER_BASIC] = other_basics
    piles[Rest.OTHER] = deck.size - sum(piles.values())
    question = Question(
        game._replace(hand=asked.hand or 0, set_aside=asked.life or 0),
        piles,
        members,
        want,
        asked.turn,
        going=asked.going,
        mulligans=asked.mulligans,
        keep=keep,
        basics=basics,
        seen=seen,
        extra=asked.extra,
        extra_from=asked.turn,
        effects=effects,
    )
    _check_seen(question)
    question.check_deadlines()
    game.mulligan.check(question)
    return question
