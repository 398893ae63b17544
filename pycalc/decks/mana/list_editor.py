"""What a pasted list does to the page of the mana base."""

from pycalc.decks.engine.mana.base import GAMES
from pycalc.decks.lists.reader import ListReading
from pycalc.decks.mana.inputs import PRESETS
from pycalc.decks.shared.draft import DeckDraft
from pycalc.decks.shared.list_editor import list_editor
from pycalc.decks.shared.pasting import PasteRules, likely_game
from pycalc.framework.editor import Texts


class _Rules(PasteRules):
    def game(self, texts: Texts, before: ListReading | None, now: ListReading) -> str:
        """This page can take only one of Magic's formats from a list."""
        is_magic = likely_game(now) in (None, *GAMES)
        return super().game(texts, before, now) if is_magic else texts["game"]

    def for_first_list(self, texts: Texts, new: DeckDraft) -> dict[str, str]:
        changes = super().for_first_list(texts, new)
        if self.is_as_in_example(texts, "spells"):
            changes["spells"] = ""
        return changes


EDITOR = list_editor(_Rules(PRESETS.values()))
