"""The board of balls or words, for the caller and for the hall.

These are written as text, since htpy would take most of a call's time over a thousand words.
"""

from collections.abc import Iterable

import htpy as h
from markupsafe import Markup

from pycalc.bingo.caller import announcing
from pycalc.bingo.caller.stored import Options
from pycalc.bingo.caller.views.controls import longest_word, word_cell
from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.cards.sets import Call

_MOST_IN_HALL = 120  # words; the earlier ones would not fit
_CROWDS = {"few": 12, "some": 32}  # the most words for each size of type in the hall


def _as_markup(cells: Iterable[str]) -> Markup:
    return Markup("".join(cells))  # noqa: S704 - each word is escaped where its cell is written


def _ball_board(night: NightState, options: Options, *, as_buttons: bool) -> h.Element:
    card_set, called = night.card_set, set(night.calls)
    in_play = set(night.in_play(skip_columns=options.skip_columns))
    across = card_set.game.ranges[0] if card_set.has_letters else 10
    if not as_buttons and card_set.game.balls > 75:
        across = 16 if card_set.game.ranges else 15  # A wide screen has no room for nine rows.
    cells = []
    for place, ball in enumerate(card_set.calls):
        if card_set.has_letters and place % across == 0:
            cells.append(f"<b>{'BINGO'[place // across]}</b>")
        marks = ' aria-current="true"' if night.calls[-1:] == (ball,) else ""
        if ball not in in_play and ball not in called:
            marks += " data-skipped"
        if as_buttons:
            cells.append(_button(place, str(ball), marks, is_called=ball in called))
        else:
            cells.append(f"<span{marks}{' data-called' if ball in called else ''}>{ball}</span>")
    columns = across + 1 if card_set.has_letters else across
    rows = len(card_set.calls) // across
    return h.div(".pc-board", style=f"--across:{columns};--rows:{rows}")[_as_markup(cells)]


def _button(place: int, html: str, attributes: str, *, is_called: bool) -> str:
    action = f'type="button" data-do="tap" value="{place}"'
    return f'<button {action} aria-pressed="{str(is_called).lower()}"{attributes}>{html}</button>'


def _word_board(night: NightState) -> h.Element:
    called = set(night.calls)
    words: list[tuple[int, Call]] = [*enumerate(night.card_set.calls)]
    if night.card_set.clues:  # The order of the answers would be a hint.
        words.sort(key=lambda pair: announcing.clue(night, pair[1]).casefold())
    cells = []
    for place, word in words:
        attributes, content = word_cell(night, word)
        if night.calls[-1:] == (word,):
            attributes += ' aria-current="true"'
        cells.append(_button(place, content, attributes, is_called=word in called))
    shown = (announcing.headline(night, word) for _, word in words)
    letters = max(longest_word(*shown), 12 if night.card_set.clues else 5)
    return h.div(".pc-board", data_words=True, style=f"--letters:{letters}")[_as_markup(cells)]


def caller_board(night: NightState, options: Options) -> h.Element:
    """Everything that can be called, as buttons."""
    if night.card_set.words:
        return _word_board(night)
    return _ball_board(night, options, as_buttons=True)


def hall_board(night: NightState, options: Options) -> h.Element:
    """Every ball, or else only the words that were called before the latest, newest first."""
    if not night.card_set.words:
        return _ball_board(night, options, as_buttons=False)
    words = night.calls[-2::-1][:_MOST_IN_HALL]
    parts = (word_cell(night, word) for word in words)
    cells = (f"<span{attributes}>{content}</span>" for attributes, content in parts)
    crowd = next((crowd for crowd, most in _CROWDS.items() if len(words) <= most), "many")
    return h.div(".pc-called-words", data_crowd=crowd)[_as_markup(cells)]
