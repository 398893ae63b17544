"""What the print page says about a run of cards."""

from collections.abc import Iterator

from pycalc.bingo.cards.books import books_of
from pycalc.bingo.cards.sets import MAX_PAGES
from pycalc.bingo.maths.games import NINETY
from pycalc.bingo.maths.strips import STRIP
from pycalc.bingo.shared.sheet_layout import layout
from pycalc.bingo.shared.shown_cards import PAPERS, Paper, ShownCards
from pycalc.errors import quote
from pycalc.framework.wording import plural, whole

_SMALL_TYPE = 8  # points


def _reuse(shown: ShownCards) -> str:
    """Advice for a programme that has more games than a book has pages."""
    games, pages = shown.games, shown.pages
    if games <= pages:
        return ""
    if pages == 1:
        problem = f"They serve all {games} games"
    else:
        problem = f"You have {games} games, and game {pages + 1} goes back to page 1"
    if games > MAX_PAGES:
        return f" {problem}, so use counters, or print books of more pages, up to {MAX_PAGES}."
    return f" {problem}, so use counters, or print books of {games} pages, one for each game."


def answer(shown: ShownCards, paper: Paper, sheets: int) -> str:
    """Which cards these are, and how much paper they take."""
    card_set, first, last = shown.card_set, shown.cards[0].number, shown.cards[-1].number
    noun = card_set.noun
    what = f"{noun} {first:,}" if first == last else f"{noun}s {first:,} to {last:,}"
    if shown.pages > 1:
        books = plural(len(books_of(card_set, shown.cards)), "book")
        what = f"{books} of {shown.pages} pages, with {what}"
    elif first == 1:
        what = plural(last, noun)
    opening = f"Set {card_set.name} has" if first == 1 else f"This part of set {card_set.name} has"
    on_paper = f"on {plural(sheets, 'sheet')} of {PAPERS[paper.size]}"
    return f"{opening} {what}, {on_paper}. A call sheet comes with them.{_reuse(shown)}"


def _strip_warnings(shown: ShownCards, paper: Paper) -> Iterator[str]:
    first, last = shown.cards[0].number, shown.cards[-1].number
    if missing := (first - 1) % STRIP:
        yield (
            f"The first strip is cut short, since ticket {first:,} is not at the top of one. "
            f"The next whole strip starts at ticket {first - missing + STRIP:,}."
        )
    if last % STRIP:
        yield f"The last strip is cut short. Whole strips come in {STRIP}s."
    if paper.per_sheet < min(STRIP, last - first + 1):
        yield f"Each strip takes several sheets. To keep a strip on one, put {STRIP} on a sheet."


def warnings(shown: ShownCards, paper: Paper) -> Iterator[str]:
    """What may come out of the printer differently from how the reader expects."""
    if shown.card_set.game == NINETY:
        yield from _strip_warnings(shown, paper)
    points = layout(shown, paper).points
    smallest = min(shown.card_set.words, key=points, default="")
    if smallest and points(smallest) < _SMALL_TYPE:
        smaller_card = "" if shown.card_set.is_loteria else ", or choose a smaller card size"
        yield (
            f"{quote(smallest)} will be in small type, of about {whole(points(smallest))} points. "
            f"For larger, put fewer cards on a sheet{smaller_card}."
        )
