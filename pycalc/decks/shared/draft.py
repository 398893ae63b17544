"""The deck that the form describes so far, for editors that must draw it whatever its faults."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from pycalc.decks.deck import Deck
from pycalc.decks.engine.syntax import read_want
from pycalc.decks.engine.want import Want, rewrite
from pycalc.decks.games import CARD_GAMES
from pycalc.decks.lists import BLANK_LINES
from pycalc.decks.lists.reader import ListChoices
from pycalc.decks.piles import MAX_DECK, Group, read_groups
from pycalc.decks.shared.source import DeckSource, OpenedDeck, open_deck
from pycalc.errors import InputError
from pycalc.framework.editor import Texts

DECK_FIELDS = ("game", "list", "cards", "commander", "blank-line", "facts")
READS = (*DECK_FIELDS, "groups", "want")


class DeckDraft(NamedTuple):
    """Whatever could be read. A part that could not is None, or for the deck is empty."""

    opened: OpenedDeck | None  # before the reader's groups
    deck: Deck  # with them
    groups: list[Group] | None

    @property
    def names(self) -> tuple[str, ...]:
        """Each group and card."""
        return (*self.deck.groups, *self.deck.piles)

    def read(self, text: str) -> Want | None:
        """A want in the deck's own spellings, as far as it has them."""
        with suppress(InputError):
            want = read_want(text, "want", self.deck.knows)
            return rewrite(want, lambda t: replace(t, name=self.deck.find(t.name) or t.name))
        return None


def source_of(texts: Texts) -> DeckSource:
    """The form's deck, with room for any piles."""
    game, blank_line = texts.get("game", ""), texts.get("blank-line", "")
    choices = ListChoices(
        texts.get("commander", ""),
        blank_line if blank_line in BLANK_LINES else "auto",
        texts.get("facts", ""),
    )
    game = game if game in CARD_GAMES else "magic"
    return DeckSource(game, texts.get("list", ""), choices, texts.get("cards", ""), MAX_DECK)


def _open(source: DeckSource) -> OpenedDeck | None:
    for choices in (source.choices, ListChoices()):  # If a choice is refused, do without them.
        with suppress(InputError):
            return open_deck(source._replace(choices=choices))
    return None


def draft(texts: Texts) -> DeckDraft:
    """Read each part of the deck that can be read."""
    opened, groups = _open(source_of(texts)), None
    deck = opened.deck if opened else Deck((), 0)
    with suppress(InputError):
        groups = read_groups(texts.get("groups", ""), deck.piles)
        deck = deck.with_groups(groups, missing=[])
    return DeckDraft(opened, deck, groups)
