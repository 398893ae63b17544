"""One bingo card as HTML. The command uses this, so it needs no htpy."""

from html import escape

from pycalc.bingo.cards.sets import FREE, BingoCard, Call, CardSet
from pycalc.bingo.shared.sheet_layout import fit, name_width, text_width
from pycalc.bingo.shared.shown_cards import ShownCards

_LETTERS = "".join(f'<th scope="col">{letter}</th>' for letter in "BINGO")
_MOST_GAMES_NAMED = 3
_LOTERIA_FIT = 0.19  # This leaves room for the number above a name.


def word_attributes(card_set: CardSet, word: str, *classes: str) -> str:
    """The attributes of an element that shows a word. The style sheets add pictures by these."""
    if card_set.is_picture(word):
        classes = (*classes, "pc-emoji")
    attributes = f'dir="auto" data-word="{escape(word)}"'
    if card_set.is_loteria:
        attributes += f' data-number="{card_set.words.index(word) + 1}"'
    return f'class="{" ".join(classes)}" {attributes}' if classes else attributes


def _page_label(shown: ShownCards, page: int) -> str:
    """A page's number, and the games that are played on it."""
    if shown.pages == 1:
        return f"Page {page}" if page > 1 else ""
    games = [str(game) for game in range(page, max(shown.games, page) + 1, shown.pages)]
    if len(games) == 1:
        return f"Page {page}, for game {page}"
    more = "…" if len(games) > _MOST_GAMES_NAMED else ""
    return f"Page {page}, for games {', '.join(games[:_MOST_GAMES_NAMED])}{more}"


class CardWriter:
    """Writes the cards of a `ShownCards`. What they have in common is worked out only once."""

    def __init__(self, shown: ShownCards) -> None:
        self._shown, self._card_set = shown, shown.card_set
        self._cells: dict[Call | None, str] = {
            call: self._cell(call) for call in shown.card_set.calls
        }
        self._cells[None] = "<td></td>"
        marked = "" if shown.paper else ' class="pc-marked"'
        self._free_cell = f'<td{marked} dir="auto" style="--fit:{fit(FREE)}">{FREE}</td>'
        self._captions = {page: self._caption(page) for page in {one.page for one in shown.cards}}

    def _cell(self, call: Call) -> str:
        marks = {"pc-marked": self._shown.marked, "pc-ringed": self._shown.ringed}
        classes = [name for name, calls in marks.items() if call in calls]
        if isinstance(call, str):
            attributes = word_attributes(self._card_set, call, *classes)
            size = min(fit(call), _LOTERIA_FIT) if self._card_set.is_loteria else fit(call)
            return f'<td {attributes} style="--fit:{size}">{escape(call)}</td>'
        return f'<td class="{" ".join(classes)}">{call}</td>' if classes else f"<td>{call}</td>"

    def _caption(self, page: int) -> str:
        """A caption up to the card's number. `--ems` is a line's width, so it can shrink to fit.

        The title has a line of its own, so that it can never push the number off the card.
        """
        title, label = self._shown.title, _page_label(self._shown, page)
        name, noun = self._card_set.name, self._card_set.noun
        ems = text_width(f"{label}    Set , {noun} 5000") + name_width(name)
        return (
            f'<div class="pc-card-title" style="--ems:{text_width(title) + 1:.1f}">'
            f'<bdi>{escape(title)}</bdi></div> <div class="pc-card-name" style="--ems:{ems:.1f}">'
            f"<span>{label}</span> <strong>Set <bdi>{escape(name)}</bdi>, {noun} "
        )

    def card(self, one: BingoCard) -> str:
        """A card, with its title, its page, its set and its number."""
        # The free centre is told by its place, since a list may have the word FREE too.
        rows = [[self._cells.get(cell, "") for cell in row] for row in one.rows]
        if self._card_set.game.free:
            rows[len(rows) // 2][len(rows) // 2] = self._free_cell
        if self._card_set.has_letters:
            rows.insert(0, [_LETTERS])
        return (
            f'<table class="pc-card" style="--columns:{len(one.rows[0])}">'
            f"<caption>{self._captions[one.page]}{one.number}</strong></div></caption>"
            f"<tbody><tr>{'</tr><tr>'.join(map(''.join, rows))}</tr></tbody></table>"
        )
