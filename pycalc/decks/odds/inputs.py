"""The fields and examples of the deck calculator."""

from fractions import Fraction
from typing import NamedTuple

from pycalc.decks.deck import Deck
from pycalc.decks.engine.question import MAX_LIFE, Asked
from pycalc.decks.engine.syntax import MAX_TURN
from pycalc.decks.games import CARD_GAMES, GOING
from pycalc.decks.lists import MAX_CHARACTERS
from pycalc.decks.lists.reader import ListChoices
from pycalc.decks.names import written
from pycalc.decks.piles import MAX_DECK
from pycalc.decks.shared.source import (
    BLANK_LINE,
    CARDS_FOLD,
    COMMANDER,
    FACTS,
    LIST,
    NAME,
    NO_LIST,
    PILES,
    DeckSource,
)
from pycalc.framework.fields import MORE, Amount, Choice, Document, Field, Span, Switch, Whole

_COMPARE = "Compare"
_GAMES = CARD_GAMES.items()
_MULLIGANS = {game.title: game.mulligan.most for _, game in _GAMES if game.mulligan.most}
_MULLIGAN_RULE = ", ".join(f"{most} in {title}" for title, most in _MULLIGANS.items())


class Inputs(NamedTuple):
    """The checked value of each field."""

    game: str
    turn: int
    list: str
    cards: str
    want: str
    effects: str
    life: int | None
    blank_line: str
    basics: str
    commander: str
    groups: str
    facts: str
    questions: str
    pinned: str
    name: str
    going: str
    mulligans: int
    deck: int | None
    hand: int | None
    target: Fraction
    own_card: bool
    extra: int
    sweep_range: range | None
    sizes: range | None
    keep: str
    seen: str
    sweep: str

    @property
    def source(self) -> DeckSource:
        """Where the deck comes from."""
        choices = ListChoices(self.commander, self.blank_line, self.facts)
        return DeckSource(self.game, self.list, choices, self.cards or "", self.deck, self.groups)

    @property
    def asked(self) -> Asked:
        """The question."""
        return Asked(*(getattr(self, name) for name in Asked._fields))


def first_question(deck: Deck) -> dict[str, str]:
    """A want and a turn to start on, for a deck that has just been pasted."""
    if "Land" in deck.groups or deck.knows("Land"):
        return {"want": "3 Land", "turn": "3"}
    most_played = max(deck.cards, key=lambda card: min(card.copies, 4), default=None)
    return {"want": written(most_played.name) if most_played else "", "turn": "1"}


FIELDS = [
    Choice(
        "game",
        "Game",
        "magic",
        options={n: g.title for n, g in _GAMES},
        inferred=True,
        of_deck=True,
    ),
    Whole("turn", "By turn", "3", high=MAX_TURN),
    LIST,
    PILES,
    Field("want", "What I want", "3 Land", editor="want", longest=8_000, inferred=True),
    Field(
        "effects",
        "Cards that draw, look or search",
        editor="effects",
        section="Effects",
        of_deck=True,
    ),
    BLANK_LINE,
    Field(
        "basics",
        "Basic Pokémon",
        when={"game": tuple(name for name, game in _GAMES if game.mulligan.takes_basics)},
        otherwise="",
        editor="basics",
        of_deck=True,
    ),
    COMMANDER,
    Field("groups", "Groups", editor="groups", longest=20_000, section=CARDS_FOLD, of_deck=True),
    FACTS,
    Field("questions", "Other questions", editor="questions", longest=20_000, section=_COMPARE),
    Document(
        "pinned",
        "Pinned build",
        editor="pinned",
        pasted=False,
        longest=MAX_CHARACTERS,
        section=_COMPARE,
    ),
    NAME,
    Choice("going", "Going", "first", options=GOING, section=MORE),
    Whole(
        "mulligans",
        "Mulligans allowed",
        "0",
        high=max(_MULLIGANS.values()),
        rule=f"up to {_MULLIGAN_RULE}",
        when={"game": tuple(name for name, game in _GAMES if game.mulligan.most)},
        otherwise="0",
        section=MORE,
    ),
    Whole(
        "deck",
        "Deck size",
        "60",
        low=1,
        high=MAX_DECK,
        when=NO_LIST,
        defaults=("game", {name: str(game.deck) for name, game in _GAMES}),
        section=MORE,
        of_deck=True,
    ),
    Whole("hand", "Opening hand", "7", high=MAX_DECK, when={"game": ("custom",)}, section=MORE),
    Whole("life", "Life cards", "5", high=MAX_LIFE, when={"game": ("one-piece",)}, section=MORE),
    Amount(
        "target",
        "Target chance, %",
        "90",
        high=100,
        unit="%",
        section=MORE,
        hint="We find how many copies reach it.",
    ),
    # Rows have their own switch for this. It is on show only for a link that has it on.
    Switch(
        "own-card",
        "Separate cards for every row",
        "no",
        shown={"own-card": ("yes",)},
        section=MORE,
        hint="With Yes, no card counts for two rows, even on different turns.",
    ),
    Whole(
        "extra",
        "Extra cards drawn",
        "0",
        high=MAX_DECK,
        section=MORE,
        hint="Only for cards that you draw in every game. For a card that draws, give it an effect "
        "under Effects.",
    ),
    Span("sweep-range", "Copies to try", section=MORE, hint="A range, such as 35-40."),
    Span("sizes", "Deck sizes to try", section=MORE, hint="A range, such as 40-45."),
    Field(
        "keep",
        "Keep a hand with",
        when={"game": tuple(name for name, game in _GAMES if game.mulligan.takes_keep)},
        otherwise="",
        section=MORE,
        hint="Such as 2-4 Land. If this is empty, you keep a hand that has what you want.",
    ),
    Field(
        "seen",
        "Cards already seen",
        section=MORE,
        hint="For a game under way, such as Land=2, other=5.",
    ),
    Field(
        "sweep",
        "Card to vary",
        section=MORE,
        hint="If this is empty, we vary the first card that you want.",
    ),
]

PRESETS = {
    "Commander": "game=commander&cards=Land=37&want=3 Land&turn=3&target=85",
    "Magic": "game=magic&cards=Land=24, Spark=4, Engine=4"
    "&want=2 Land by 2 and (Spark or Engine)&turn=4&mulligans=1",
    "Yu-Gi-Oh": "game=yugioh&going=second&cards=Pure starter=9, Both=3, Pure extender=6, Brick=2"
    "&groups=Starter = Pure starter, Both; Extender = Pure extender, Both"
    "&want=Starter (separate) and Extender (separate) and not Brick&turn=1",
    "Pokémon": "game=pokemon&going=second&cards=Candy=4, Evolution=3, Basic=8&basics=Basic"
    "&want=Candy and Evolution&turn=2",
    "Hearthstone": "game=hearthstone&cards=One-drop=6&want=One-drop&turn=1&mulligans=1",
    "Lorcana": "game=lorcana&cards=Inkable=40, Song=4&want=3 Inkable and Song&turn=3&mulligans=1",
    "One Piece": "game=one-piece&cards=Searcher=8&want=Searcher&turn=1&mulligans=1",
    "Pot": "game=yugioh&cards=Starter=12, Pot=3&want=Starter&turn=1"
    "&effects=Pot: look 6 keep 1 once",
    "Cantrips": "game=magic&cards=Spark=4, Engine=4, Peek=4&want=Spark and Engine&turn=4"
    "&effects=Peek: look 3 keep 1",
    "Ball search": "game=pokemon&cards=Ace=1, Ball=4, Basic=10&basics=Basic&want=Ace&turn=1"
    "&effects=Ball: search Ace",
    "Top five": "game=one-piece&cards=Boss=4, Scout=4&want=Boss&turn=3"
    "&effects=Scout: look 5 keep 1",
    "Poker": "game=custom&hand=5&cards=Ace=4&want=2 Ace&turn=0",
}
