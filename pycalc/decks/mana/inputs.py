"""The fields and examples of the mana calculator."""

from typing import NamedTuple

from pycalc.decks.engine.mana.arrivals import HAND
from pycalc.decks.engine.mana.base import GAMES, MAX_MANA_DECK
from pycalc.decks.engine.mana.costs import MAX_MANA
from pycalc.decks.games import GOING
from pycalc.decks.lists.reader import ListChoices
from pycalc.decks.shared.source import BLANK_LINE, COMMANDER, FACTS, LIST, NAME, NO_LIST, DeckSource
from pycalc.framework.fields import MORE, Choice, Field, Switch, Whole


class Inputs(NamedTuple):
    """The checked value of each field."""

    game: str
    going: str
    list: str
    lands: str | None
    spells: str
    blank_line: str
    commander: str
    facts: str
    name: str
    deck: int | None
    mulligan: bool
    turn: int | None
    backs: bool

    @property
    def source(self) -> DeckSource:
        """The list, and what the reader says about it."""
        return DeckSource(
            self.game, self.list, ListChoices(self.commander, self.blank_line, self.facts)
        )


FIELDS = [
    Choice("game", "Game", "magic", options=GAMES, inferred=True, of_deck=True),
    Choice("going", "Going", "first", options=GOING),
    LIST,
    Field(
        "lands",
        "Or just the lands",
        "8 W, 8 U, 4 WU, 4 WU tapped",
        when=NO_LIST,
        hint="Colours or names. U is blue, and C is colourless.",
    ),
    Field("spells", "Costs to check", hint="Such as 1WW, {2}{U}{U}. You can leave this empty."),
    BLANK_LINE,
    COMMANDER,
    FACTS,
    NAME,
    Whole(
        "deck",
        "Deck size",
        "60",
        low=HAND,
        high=MAX_MANA_DECK,
        when=NO_LIST,
        defaults=("game", {"commander": "99"}),
        section=MORE,
    ),
    Switch("mulligan", "Take mulligans", "yes", section=MORE),
    Whole(
        "turn",
        "Cast on turn",
        low=1,
        high=MAX_MANA,
        section=MORE,
        hint="If this is empty, each spell’s turn is its mana value.",
    ),
    Switch("backs", "Count a land on a spell’s back", "yes", section=MORE),
]

PRESETS = {
    "Two colours": "game=magic&lands=8 W, 8 U, 4 WU, 4 WU tapped&spells=1WW, W, UU, WU, 1U",
    "Limited": "game=magic&deck=40&lands=10 G, 7 R&spells=1G, 1R, 1RR, 2G, 2RR, 3G",
    "Commander": "game=commander&lands=8 G, 8 U, 7 B, 3 GU, 3 UB tapped, 3 BG, 3 GUB tapped, 2 C"
    "&spells=2GUB, G, 1G, UU, 1BB",
}
