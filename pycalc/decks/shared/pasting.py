"""What else must change when a deck list is pasted or retyped.

An example's game, mulligan and question mean nothing for the reader's deck, and nor do those of
their last deck for a different one. Anything else that the reader has chosen stays.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from pycalc.decks.engine.effects import read_effects
from pycalc.decks.engine.want import terms
from pycalc.decks.games import CARD_GAMES
from pycalc.decks.lists.reader import ListReading
from pycalc.decks.names import means_others
from pycalc.decks.piles import read_count, read_names, read_piles, write_groups
from pycalc.decks.shared.draft import DeckDraft, draft
from pycalc.decks.shared.source import NAME
from pycalc.errors import InputError
from pycalc.framework.editor import Action, Change, Texts
from pycalc.framework.tool import read_query

_FEWEST_CARDS = 4  # A list with fewer different cards is still being typed.
_LOSS = "Some settings were for other cards, so they were cleared."


def _reading(found: DeckDraft) -> ListReading | None:
    return found.opened.reading if found.opened else None


def likely_game(reading: ListReading) -> str | None:
    """The list's game. Only Yu-Gi-Oh's decks stop at three copies, which will do as a guess."""
    deck = reading.deck
    is_in_threes = 40 <= deck.size <= 60 and max(deck.piles.values()) == 3
    return reading.detected or ("yugioh" if is_in_threes else None)


def holds_want(found: DeckDraft, text: str) -> bool:
    """Whether a deck has every card that a want names."""
    want = found.read(text)
    return want is not None and all(found.deck.find(term.name) for term in terms(want))


def _names_in(field: str, text: str, found: DeckDraft) -> list[str]:
    """The cards and groups that a field's text names, as far as it can be read."""
    with suppress(InputError):
        if field == "effects":
            return [name for effect in read_effects(text) for name in effect.names]
        if field == "seen":
            return [name for name in read_piles(text, field) if not means_others(name)]
        if field == "basics":
            return [name for name in read_names(text, found.names) if read_count(name) is None]
    return [text]


def _without_other_cards(texts: Texts, new: DeckDraft) -> dict[str, str]:
    """Clear what names cards of the example, or of the last deck."""
    changes = {}
    if new.groups is not None:
        held = new.deck.held_of(new.groups)
        changes["groups"] = write_groups(group for group in held if group.members)
    for name in ("basics", "card", "effects", "seen", "sweep"):
        if name in texts and not all(map(new.deck.find, _names_in(name, texts[name], new))):
            changes[name] = ""
    if texts.get("keep") and not holds_want(new, texts["keep"]):
        changes["keep"] = ""
    return changes


def _is_another_deck(old: DeckDraft, new: DeckDraft) -> bool:
    """Whether most of the old list's cards have gone."""
    cards = old.deck.piles
    return len(cards) >= _FEWEST_CARDS and 2 * sum(map(new.deck.knows, cards)) < len(cards)


class PasteRules:
    """What a list does to the rest of a form. A page with more fields extends this."""

    def __init__(self, presets: Iterable[str]) -> None:
        self.examples: list[Mapping[str, str]] = [read_query(query) for query in presets]

    def is_as_in_example(self, texts: Texts, name: str) -> bool:
        """Whether a field is still as it was in one of the page's examples."""
        return any(example.get(name) == texts.get(name) for example in self.examples)

    def game(self, texts: Texts, before: ListReading | None, now: ListReading) -> str:
        """The list's own game, unless the reader chose another for the list that was there."""
        game, likely = texts["game"], likely_game(now)
        if before:
            is_chosen = game != (likely_game(before) or "magic")
            return game if is_chosen else likely or game
        fits = game in CARD_GAMES and abs(now.deck.size - CARD_GAMES[game].deck) <= 2
        return likely or (game if fits else "magic")

    def for_first_list(self, texts: Texts, new: DeckDraft) -> dict[str, str]:
        """The changes when a list takes the place of typed piles, which may be an example's."""
        changes = _without_other_cards(texts, new)
        if len(new.deck.piles) < _FEWEST_CARDS:
            # The cards that these name may be on the next lines. Until then, a warning will do.
            for name in ("groups", "effects"):
                if not self.is_as_in_example(texts, name):
                    changes.pop(name, None)
        return changes

    def for_another_deck(self, texts: Texts, new: DeckDraft) -> dict[str, str]:
        """The changes when a list takes the place of a quite different one."""
        cleared = {"commander": "", "blank-line": "auto", "name": ""}
        return cleared | _without_other_cards(texts, new)

    def for_edited_list(self, texts: Texts, old: DeckDraft, new: DeckDraft) -> dict[str, str]:
        """The changes when most of the list is as it was."""
        return {}

    def _loss(self, texts: Texts, changes: Texts) -> str:
        """What to tell a reader who has lost something of their own, so that they can undo it."""
        is_lost = any(
            texts.get(name, text) not in (text, "") and not self.is_as_in_example(texts, name)
            for name, text in changes.items()
        )
        return _LOSS if is_lost else ""

    def retyped(self, texts: Texts, action: Action) -> Change:
        """The list has changed from the text `before`."""
        if (reading := _reading(draft(texts))) is None:
            return Change({})
        old = draft({**texts, "list": action.values["before"], "cards": ""})
        game = {"game": self.game(texts, _reading(old), reading)}
        texts = {**texts, **game}
        new = draft(texts)
        if _reading(old) is None:
            changes = self.for_first_list(texts, new)
        elif _is_another_deck(old, new):
            changes = self.for_another_deck(texts, new)
        else:
            return Change(game | self.for_edited_list(texts, old, new))
        name = changes.get("name", texts.get("name", "")) or reading.title[: NAME.longest]
        return Change(game | changes | {"name": name}, loss=self._loss(texts, changes))
