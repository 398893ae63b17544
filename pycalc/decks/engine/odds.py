"""The deck question as one plain function."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeAlias

from pycalc.decks.deck import Deck
from pycalc.decks.engine.reading import read_question
from pycalc.decks.engine.solver import solve
from pycalc.decks.games import CARD_GAMES, game_name
from pycalc.decks.lists import DeckList, deck_of
from pycalc.decks.piles import MAX_DECK, read_groups, read_piles
from pycalc.errors import InputError, check_range, check_text

Cards: TypeAlias = str | Mapping[str, int] | DeckList


def build_deck(cards: Cards, game: str, size: int | None, groups: str = "") -> Deck:
    """The deck of a library function's arguments."""
    if isinstance(cards, DeckList):
        deck = deck_of(cards, game).resized(cards.size if size is None else size)
    elif isinstance(cards, str | Mapping):
        piles = read_piles(cards, "cards") if isinstance(cards, str) else cards
        deck = Deck.of_piles(piles, CARD_GAMES[game].deck if size is None else size)
    else:
        fix = 'Give text such as "Land=24", a mapping of names to counts, or a DeckList.'
        raise InputError("cards", f"cannot be a {type(cards).__name__}. {fix}")
    return deck.with_groups(read_groups(check_text("groups", groups), deck.piles))


def deck_odds(
    *,
    game: str = "magic",
    cards: Cards,
    want: str,
    turn: int = 0,
    deck: int | None = None,
    groups: str = "",
    own_card: bool = False,
    going: str = "first",
    mulligans: int = 0,
    keep: str = "",
    basics: int | str = "",
    hand: int | None = None,
    seen: str = "",
    extra: int = 0,
    effects: str = "",
    life: int | None = None,
) -> Fraction:
    """The exact chance that a deck gives what you `want`, in time. Turn 0 is the opening hand.

    `cards` names separate piles, as text or as a mapping, or is a list from `read_deck_list`.
    `deck` is the deck's size; by default the list's own, or else the game's usual one.
    `effects` are like `Pot: look 6 keep 1 once; Jar: draw 1; Map: search Starter`, and `life` is
    the number of One Piece's life cards, which a search cannot find.

    >>> deck_odds(game="yugioh", cards="Starter=9, Brick=2", want="Starter and not Brick", turn=1)
    Fraction(127729, 219336)
    """
    if not isinstance(basics, str):
        basics = str(check_range("basics", basics, 0, MAX_DECK))
    question = read_question(
        build_deck(cards, game_name(game), deck, groups),
        game=game,
        want=want,
        turn=turn,
        going=going,
        own_card=own_card,
        mulligans=mulligans,
        keep=keep,
        basics=basics,
        hand=hand,
        seen=seen,
        extra=extra,
        effects=effects,
        life=life,
    )
    return solve(question).chance
