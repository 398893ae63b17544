"""Bingo cards as HTML, one alone or in sheets. The command uses this, so it needs no htpy."""

from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

from pycalc.bingo.cards.sets import BingoCard, Call
from pycalc.bingo.shared.sheet_layout import fit, layout
from pycalc.bingo.shared.shown_cards import Paper, ShownCards


def _cell(cell: Call | None, classes: str) -> str:
    opening = f'<td class="{classes}"' if classes else "<td"
    if isinstance(cell, str):
        return f'{opening} dir="auto" style="--fit:{fit(cell)}">{escape(cell)}</td>'
    return f"{opening}>{cell or ''}</td>"


def card(shown: ShownCards, one: BingoCard) -> str:
    """A card, with its title, its set and its number."""
    card_set, needs = shown.card_set, iter(shown.card_set.cells(one))

    def cell(content: Call | None) -> str:
        if content is None:
            return _cell(None, "")
        call = next(needs)
        marked = call in shown.marked or (call is None and shown.paper is None)
        classes = {"pc-marked": marked, "pc-ringed": call in shown.ringed}
        return _cell(content, " ".join(name for name, applies in classes.items() if applies))

    rows = ["".join(map(cell, row)) for row in one.rows]
    if card_set.has_letters:
        rows.insert(0, "".join(f'<th scope="col">{letter}</th>' for letter in "BINGO"))
    name = f"Set <bdi>{escape(card_set.name)}</bdi>, {card_set.noun} {one.number}"
    caption = (
        f'<caption><span dir="auto">{escape(shown.title)}</span> <strong>{name}</strong></caption>'
    )
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    style = f"--columns:{len(one.rows[0])}"
    return f'<table class="pc-card" style="{style}">{caption}<tbody>{body}</tbody></table>'


def _call_sheet(shown: ShownCards) -> str:
    card_set = shown.card_set
    heading = (
        f"<bdi>{escape(shown.title)}</bdi> · " if shown.title else ""
    ) + f"Call sheet for set <bdi>{escape(card_set.name)}</bdi>"
    calls = "".join(
        f'<li dir="auto">{escape(card_set.announce(call))}</li>' for call in card_set.calls
    )
    across = 4 if card_set.words else 15 if card_set.has_letters else 10
    return (
        f'<section class="pc-call-sheet" style="--across:{across}"><h2>{heading}</h2>'
        f"<p>Write each call’s turn in its box, or cut the boxes out and draw them.</p>"
        f"<ol>{calls}</ol></section>"
    )


def _sheets(shown: ShownCards, paper: Paper) -> Iterator[str]:
    across, wide, tall = layout(shown, paper)
    style = f"--across:{across};--wide:{wide:.1f}mm;--tall:{tall:.1f}mm"
    for start in range(0, len(shown.cards), paper.per_sheet):
        cards = "".join(card(shown, one) for one in shown.cards[start : start + paper.per_sheet])
        yield f'<section class="pc-sheet" style="{style}">{cards}</section>'
    yield _call_sheet(shown)


class CardsAttachment(NamedTuple):
    """Cards as a report's `Attachment`."""

    shown: ShownCards

    @property
    def print_label(self) -> str:
        return "Print the cards" if self.shown.paper else ""

    def preview(self) -> str:
        """The first card."""
        return card(self.shown, self.shown.cards[0])

    def sheets(self) -> str:
        """Every sheet, and then the call sheet."""
        if not (paper := self.shown.paper):
            return ""
        return f'<div class="pc-sheets pc-{paper.size}">{"".join(_sheets(self.shown, paper))}</div>'

    def document(self) -> str:
        title = escape(self.shown.title or f"Bingo set {self.shown.card_set.name}")
        styles = Path(__file__).with_name("sheets.css").read_text("utf-8")
        head = f'<meta charset="utf-8"><title>{title}</title><style>{styles}</style>'
        body = self.sheets()
        page = f'<!doctype html><html lang="en"><head>{head}</head><body>{body}</body></html>\n'
        # Some shells change the encoding of what they redirect to a file. ASCII survives that.
        return page.encode("ascii", "xmlcharrefreplace").decode()

    def as_json(self) -> dict[str, object]:
        return {"cards": [{"number": one.number, "rows": one.rows} for one in self.shown.cards]}
