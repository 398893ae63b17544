"""The fields and examples of the deck calculator."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from pycalc.decks.deck import Deck
from pycalc.decks.engine.question import Question
from pycalc.decks.engine.reading import MAX_LIFE, read_question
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
from pycalc.framework.fields import MORE, Choice, Document, Field, Switch
from pycalc.framework.number_fields import Amount, Span, Whole

_COMPARE = "Compare"
_GAMES = CARD_GAMES.items()
_MULLIGANS = {game.title: game.mulligan.most for _, game in _GAMES if game.mulligan.most}
_MULLIGAN_RULE = ", ".join(f"{most} in {title}" for title, most in _MULLIGANS.items())


@dataclass(frozen=True)
class DeckOddsInputs:
    """Each field's checked value. One that does not apply to the deck or the game may be None."""

    game: Annotated[
        str,
        Choice(
            "Game",
            "magic",
            options={n: g.title for n, g in _GAMES},
            inferred=True,
            shared=True,
        ),
    ]
    turn: Annotated[int, Whole("By turn", "3", high=MAX_TURN)]
    list: Annotated[str, replace(LIST, editor="pycalc.decks.odds.list_editor:EDITOR")]
    cards: Annotated[str | None, PILES]
    want: Annotated[
        str,
        Field(
            "What I want",
            "3 Land",
            editor="pycalc.decks.odds.want_editor:EDITOR",
            longest=8_000,
            inferred=True,
        ),
    ]
    effects: Annotated[
        str,
        Field(
            "Cards that draw, look or search",
            editor="pycalc.decks.odds.effects_editor:EDITOR",
            section="Effects",
            shared=True,
        ),
    ]
    blank_line: Annotated[str, BLANK_LINE]
    basics: Annotated[
        str,
        Field(
            "Basic Pokémon",
            when={"game": tuple(name for name, game in _GAMES if game.mulligan.takes_basics)},
            otherwise="",
            editor="pycalc.decks.shared.basics_editor:EDITOR",
            shared=True,
        ),
    ]
    commander: Annotated[str, COMMANDER]
    groups: Annotated[
        str,
        Field(
            "Groups",
            editor="pycalc.decks.odds.groups_editor:EDITOR",
            longest=20_000,
            section=CARDS_FOLD,
            shared=True,
        ),
    ]
    facts: Annotated[str, FACTS]
    questions: Annotated[
        str,
        Field(
            "Other questions",
            editor="pycalc.decks.odds.questions_editor:EDITOR",
            longest=20_000,
            section=_COMPARE,
        ),
    ]
    pinned: Annotated[
        str,
        Document(
            "Pinned build",
            editor="pycalc.decks.odds.pinned_editor:EDITOR",
            pasted=False,
            longest=MAX_CHARACTERS,
            section=_COMPARE,
        ),
    ]
    name: Annotated[str, NAME]
    going: Annotated[str, Choice("Going", "first", options=GOING, section=MORE)]
    mulligans: Annotated[
        int,
        Whole(
            "Mulligans allowed",
            "0",
            high=max(_MULLIGANS.values()),
            rule=f"up to {_MULLIGAN_RULE}",
            when={"game": tuple(name for name, game in _GAMES if game.mulligan.most)},
            otherwise="0",
            section=MORE,
        ),
    ]
    deck: Annotated[
        int | None,
        Whole(
            "Deck size",
            "60",
            low=1,
            high=MAX_DECK,
            when=NO_LIST,
            defaults=("game", {name: str(game.deck) for name, game in _GAMES}),
            section=MORE,
            shared=True,
        ),
    ]
    hand: Annotated[
        int | None,
        Whole("Opening hand", "7", high=MAX_DECK, when={"game": ("custom",)}, section=MORE),
    ]
    life: Annotated[
        int | None,
        Whole("Life cards", "5", high=MAX_LIFE, when={"game": ("one-piece",)}, section=MORE),
    ]
    target: Annotated[
        Fraction,
        Amount(
            "Target chance, %",
            "90",
            high=100,
            unit="%",
            section=MORE,
            hint="We find how many copies reach it.",
        ),
    ]
    # Each row has a switch of its own. This one is shown only if a link has turned it on.
    own_card: Annotated[
        bool,
        Switch(
            "Separate cards for every row",
            "no",
            shown={"own-card": ("yes",)},
            section=MORE,
            hint="With Yes, no card counts for two rows, even on different turns.",
        ),
    ]
    extra: Annotated[
        int,
        Whole(
            "Extra cards drawn",
            "0",
            high=MAX_DECK,
            section=MORE,
            hint="Only for cards that you draw in every game. For a card that draws, give it an "
            "effect under Effects.",
        ),
    ]
    sweep_range: Annotated[
        range | None, Span("Copies to try", section=MORE, hint="A range, such as 35-40.")
    ]
    sizes: Annotated[
        range | None, Span("Deck sizes to try", section=MORE, hint="A range, such as 40-45.")
    ]
    keep: Annotated[
        str,
        Field(
            "Keep a hand with",
            when={"game": tuple(name for name, game in _GAMES if game.mulligan.takes_keep)},
            otherwise="",
            section=MORE,
            hint="Such as 2-4 Land. If this is empty, you keep a hand that has what you want.",
        ),
    ]
    seen: Annotated[
        str,
        Field(
            "Cards already seen",
            section=MORE,
            hint="For a game under way, such as Land=2, other=5.",
        ),
    ]
    sweep: Annotated[
        str,
        Field(
            "Card to vary",
            section=MORE,
            hint="If this is empty, we vary the first card that you want.",
        ),
    ]

    @property
    def source(self) -> DeckSource:
        """Where the deck comes from."""
        return DeckSource(
            game=self.game,
            text=self.list,
            choices=ListChoices(self.commander, self.blank_line, self.facts),
            piles=self.cards or "",
            size=self.deck,
            groups=self.groups,
        )

    def question_about(self, deck: Deck) -> Question:
        """The reader's question, checked against a deck."""
        return read_question(
            deck,
            game=self.game,
            want=self.want,
            turn=self.turn,
            going=self.going,
            own_card=self.own_card,
            mulligans=self.mulligans,
            keep=self.keep,
            basics=self.basics,
            hand=self.hand,
            seen=self.seen,
            extra=self.extra,
            effects=self.effects,
            life=self.life,
        )


def first_question(deck: Deck) -> dict[str, str]:
    """A want and a turn to start on, for a deck that has just been pasted."""
    if "Land" in deck.groups or deck.knows("Land"):
        return {"want": "3 Land", "turn": "3"}
    most_played = max(deck.cards, key=lambda card: min(card.copies, 4), default=None)
    return {"want": written(most_played.name) if most_played else "", "turn": "1"}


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
