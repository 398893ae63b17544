"""What a pasted list does to the question on the page of deck odds."""

from pycalc.decks.engine.want import terms
from pycalc.decks.lists.reader import ListReading
from pycalc.decks.odds.inputs import PRESETS, DeckOddsInputs, first_question
from pycalc.decks.shared.draft import DeckDraft, draft
from pycalc.decks.shared.list_editor import list_editor
from pycalc.decks.shared.pasting import PasteRules, holds_want
from pycalc.framework.editor import Texts
from pycalc.framework.tool import fields_of

_DEFAULTS = {field.name: field.default for field in fields_of(DeckOddsInputs)}
_QUESTION_FIELDS = (
    "effects",
    "mulligans",
    "keep",
    "seen",
    "extra",
    "own-card",
    "sweep",
    "sweep-range",
    "sizes",
)
_PLAIN_QUESTION = {name: _DEFAULTS[name] for name in _QUESTION_FIELDS}


class _Rules(PasteRules):
    def is_as_in_example(self, texts: Texts, name: str) -> bool:
        """An example counts only while the form still has that example's want."""
        examples = [_DEFAULTS, *({**_DEFAULTS, **example} for example in self.examples)]
        with_want = (example for example in examples if example["want"] == texts["want"])
        return any(texts.get(name, example[name]) == example[name] for example in with_want)

    def game(self, texts: Texts, before: ListReading | None, now: ListReading) -> str:
        if not before and not self.is_as_in_example(texts, "game"):
            return texts["game"]
        return super().game(texts, before, now)

    def for_first_list(self, texts: Texts, new: DeckDraft) -> dict[str, str]:
        changes = super().for_first_list(texts, new)
        if self.is_as_in_example(texts, "want"):
            usual = _PLAIN_QUESTION | {"going": _DEFAULTS["going"]}
            usual |= first_question(draft({**texts, **changes}).deck)
            changes |= {name: usual[name] for name in usual if self.is_as_in_example(texts, name)}
        return changes

    def for_another_deck(self, texts: Texts, new: DeckDraft) -> dict[str, str]:
        """Keep the reader's question if the new list has every card that it names."""
        changes = {"questions": "", "pinned": ""} | super().for_another_deck(texts, new)
        new = draft({**texts, **changes})
        if not holds_want(new, texts["want"]):
            changes |= _PLAIN_QUESTION | first_question(new.deck)
        return changes

    def for_edited_list(self, texts: Texts, old: DeckDraft, new: DeckDraft) -> dict[str, str]:
        """A want that we chose follows its card, whose name may still be half typed."""
        ours = first_question(old.deck)["want"]
        want = old.read(ours) if texts["want"] == ours else None
        is_stale = want is not None and not all(new.deck.knows(term.name) for term in terms(want))
        return first_question(new.deck) if is_stale else {}


EDITOR = list_editor(_Rules(PRESETS.values()))
