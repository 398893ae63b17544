"""What else must change when a deck list is pasted or retyped.

An example's game, mulligan and question mean nothing for the reader's deck, and nor do those of
their last deck for a different one. Anything else that the reader has chosen stays.
"""

from contextlib import suppress

from pycalc.decks.engine.effects import read_effects
from pycalc.decks.engine.mana.base import GAMES as MANA_GAMES
from pycalc.decks.engine.want import terms
from pycalc.decks.games import CARD_GAMES
from pycalc.decks.lists.reader import ListReading
from pycalc.decks.mana import inputs as mana_fields
from pycalc.decks.names import means_others
from pycalc.decks.odds.inputs import FIELDS, PRESETS, first_question
from pycalc.decks.piles import read_count, read_names, read_piles, write_groups
from pycalc.decks.prizes.calculator import CALCULATOR as PRIZES
from pycalc.decks.shared.draft import DeckDraft, draft
from pycalc.decks.shared.source import NAME
from pycalc.errors import InputError
from pycalc.framework.calculator import read_query
from pycalc.framework.editor import Action, Change, Texts

_DEFAULTS = {field.name: field.default for field in FIELDS}
_EXAMPLES = [_DEFAULTS, *(_DEFAULTS | read_query(query) for query in PRESETS.values())]
_OTHER_PAGES_EXAMPLES = [
    read_query(query) for query in (*mana_fields.PRESETS.values(), *PRIZES.presets.values())
]
_OF_A_QUESTION = (
    *("effects", "mulligans", "keep", "seen", "extra", "own-card"),
    *("sweep", "sweep-range", "sizes"),
)
_OF_A_DECK = ("commander", "blank-line", "questions", "pinned", "name")
_FEWEST_CARDS = 4  # A list with fewer different cards is still being typed.
_LOSS = "Some settings were for other cards, so they were cleared."


def _reading(found: DeckDraft) -> ListReading | None:
    return found.opened.reading if found.opened else None


def _is_as_in_example(texts: Texts, name: str) -> bool:
    """Whether a field is still as it was in an example, which must have any present want."""
    if "want" not in texts:
        return any(example.get(name) == texts.get(name) for example in _OTHER_PAGES_EXAMPLES)
    examples = (example for example in _EXAMPLES if example["want"] == texts.get("want"))
    return any(texts.get(name, example[name]) == example[name] for example in examples)


def _likely_game(reading: ListReading) -> str | None:
    """Yu-Gi-Oh's decks alone stop at three copies. That will do for a menu that can be changed."""
    deck = reading.deck
    is_in_threes = 40 <= deck.size <= 60 and max(deck.piles.values()) == 3
    return reading.detected or ("yugioh" if is_in_threes else None)


def _game(texts: Texts, before: ListReading | None, now: ListReading) -> str:
    """The list's own game, unless the reader has chosen one or the page cannot use it."""
    game, likely = texts.get("game", ""), _likely_game(now)
    is_deck_page, is_mana_page = "want" in texts, "spells" in texts
    if not (is_deck_page or (is_mana_page and likely in (None, *MANA_GAMES))):
        return game
    if before:
        is_chosen = game != (_likely_game(before) or "magic")
        return game if is_chosen else likely or game
    if is_deck_page and not _is_as_in_example(texts, "game"):
        return game
    fits = game in CARD_GAMES and abs(now.deck.size - CARD_GAMES[game].deck) <= 2
    return likely or (game if fits else "magic")


def _holds_want(found: DeckDraft, text: str) -> bool:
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
    if texts.get("keep") and not _holds_want(new, texts["keep"]):
        changes["keep"] = ""
    return changes


def _first_list(texts: Texts, new: DeckDraft) -> dict[str, str]:
    """A list takes the place of typed piles, which may be an example's."""
    changes = _without_other_cards(texts, new)
    if len(new.deck.piles) < _FEWEST_CARDS:
        # Their cards may be on the next lines, and until then they bring only a warning.
        for name in ("groups", "effects"):
            if not _is_as_in_example(texts, name):
                changes.pop(name, None)
    if "spells" in texts and _is_as_in_example(texts, "spells"):
        changes["spells"] = ""
    if "want" in texts and _is_as_in_example(texts, "want"):
        usual = {name: _DEFAULTS[name] for name in (*_OF_A_QUESTION, "going")}
        usual |= first_question(draft({**texts, **changes}).deck)
        changes |= {name: text for name, text in usual.items() if _is_as_in_example(texts, name)}
    return changes


def _is_another_deck(old: DeckDraft, new: DeckDraft) -> bool:
    """Whether most of the old list's cards have gone."""
    cards = old.deck.piles
    return len(cards) >= _FEWEST_CARDS and 2 * sum(map(new.deck.knows, cards)) < len(cards)


def _another_deck(texts: Texts, new: DeckDraft) -> dict[str, str]:
    """A list takes the place of a quite different one. A want that still makes sense stays."""
    changes = {name: _DEFAULTS[name] for name in _OF_A_DECK if name in texts}
    changes |= _without_other_cards(texts, new)
    new = draft({**texts, **changes})
    if "want" in texts and not _holds_want(new, texts["want"]):
        changes |= {name: _DEFAULTS[name] for name in _OF_A_QUESTION} | first_question(new.deck)
    return changes


def _edited_list(texts: Texts, old: DeckDraft, new: DeckDraft) -> dict[str, str]:
    """Only a want that we chose follows an edit, as when its card's name is still being typed."""
    ours = first_question(old.deck)["want"]
    want = old.read(ours) if texts.get("want") == ours else None
    is_stale = want is not None and not all(new.deck.knows(term.name) for term in terms(want))
    return first_question(new.deck) if is_stale else {}


def _loss(texts: Texts, changes: Texts) -> str:
    """What to tell a reader who has lost something of their own, so that they can undo it."""
    is_lost = any(
        texts.get(name, text) not in (text, "") and not _is_as_in_example(texts, name)
        for name, text in changes.items()
    )
    return _LOSS if is_lost else ""


def retyped(texts: Texts, action: Action) -> Change:
    """The list has changed from the text `before`."""
    if (reading := _reading(draft(texts))) is None:
        return Change({})
    old = draft({**texts, "list": action.values["before"], "cards": ""})
    game = {"game": _game(texts, _reading(old), reading)}
    texts = {**texts, **game}
    new = draft(texts)
    if _reading(old) is None:
        changes = _first_list(texts, new)
    elif _is_another_deck(old, new):
        changes = _another_deck(texts, new)
    else:
        return Change(game | _edited_list(texts, old, new))
    name = changes.get("name", texts.get("name", "")) or reading.title[: NAME.longest]
    return Change(game | changes | {"name": name}, loss=_loss(texts, changes))
