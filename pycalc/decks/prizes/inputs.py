"""The form of the prize calculator."""

from dataclasses import dataclass, replace
from typing import Annotated

from pycalc.decks.engine.prizes import HAND, PRIZES
from pycalc.decks.games import CARD_GAMES
from pycalc.decks.piles import MAX_DECK
from pycalc.decks.shared.source import LIST, NAME, NO_LIST, PILES
from pycalc.framework.fields import MORE, Choice, Field
from pycalc.framework.number_fields import Whole


@dataclass(frozen=True)
class PrizeInputs:
    """Each field's checked value."""

    # This is never shown. It is here because a saved deck brings its game, which may be another.
    game: Annotated[
        str,
        Choice(
            "Game",
            "pokemon",
            options={name: game.title for name, game in CARD_GAMES.items()},
            shown={"game": ()},
            shared=True,
        ),
    ]
    list: Annotated[str, replace(LIST, editor="pycalc.decks.prizes.list_editor:EDITOR")]
    cards: Annotated[str | None, replace(PILES, default="Ember=4, Pup=6, Ace=1")]
    card: Annotated[
        str, Field("Which card might be prized?", editor="pycalc.decks.prizes.card_editor:EDITOR")
    ]
    basics: Annotated[
        str, Field("Basic Pokémon", editor="pycalc.decks.shared.basics_editor:EDITOR", shared=True)
    ]
    name: Annotated[str, NAME]
    deck: Annotated[
        int | None,
        Whole(
            "Deck size",
            "60",
            low=HAND + PRIZES,
            high=MAX_DECK,
            when=NO_LIST,
            section=MORE,
            shared=True,
        ),
    ]


PRESETS = {
    "A single copy": "cards=Ember=4, Pup=6, Ace=1&basics=Ember, Pup&card=Ace",
    "A two-of attacker": "cards=Ember=2, Pup=6, Candy=4&basics=Ember, Pup&card=Ember",
    "Four Basics only": "cards=Ember=4, Candy=4&basics=Ember&card=Candy",
}
