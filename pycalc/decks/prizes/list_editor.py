"""What a pasted list does to the page of prizes."""

from pycalc.decks.lists.reader import ListReading
from pycalc.decks.prizes.inputs import PRESETS
from pycalc.decks.shared.list_editor import list_editor
from pycalc.decks.shared.pasting import PasteRules
from pycalc.framework.editor import Texts


class _Rules(PasteRules):
    def game(self, texts: Texts, before: ListReading | None, now: ListReading) -> str:
        """Only Pokémon has prizes, so a list never changes the game here."""
        return texts["game"]


EDITOR = list_editor(_Rules(PRESETS.values()))
