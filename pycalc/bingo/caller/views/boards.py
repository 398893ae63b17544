"""The board of balls or words, for the caller and for the hall.

These are written as text, since htpy would take most of a call's time over a thousand words.
"""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from pycalc.bingo.caller import announcing
from pycalc.bingo.caller.stored import Options
from pycalc.bingo.caller.views.controls import longest_word, word_cell
from pycalc.bingo.cards.calling import NightState, PlayedGame
from pycalc.bingo.cards.sets import Call, CardSet
from pycalc.bingo.cards.word_list import reading_order

_ACROSS_IN_HALL = {80: 16, 90: 15}  # A wide screen has no room for eight or nine rows of ten.
_MOST_IN_HALL = 120  # words; the earlier ones would not fit
_CROWDS = {"few": 12, "some": 32}  # the most words for each size of type in the hall


def _as_markup(cells: Iterable[str]) -> Markup:
    return Markup("".join(cells))  # noqa: S704 - each word is escaped where its cell is written


def _ball_board(night: NightState, cells: list[str], across: int) -> h.Element:
    """Rows of this many cells, which in 75-ball are each a column's balls after its letter."""
    if night.card_set.has_letters:
        across = night.card_set.game.ranges[0]
    rows = ["".join(cells[start : start + across]) for start in range(0, len(cells), across)]
    if night.card_set.has_letters:
        rows = [f"<b>{letter}</b>{row}" for letter, row in zip("BINGO", rows, strict=True)]
        across += 1
    return h.div(".pc-board", style=f"--across:{across};--rows:{len(rows)}")[_as_markup(rows)]


def _skipped(night: NightState, options: Options) -> set[Call]:
    in_play = night.in_play(skip_columns=options.skip_columns)
    return set(night.card_set.calls) - {*in_play, *night.calls}


def _button(place: int, attributes: str, content: object) -> str:
    action = f'type="button" data-do="tap" value="{place}"'
    return f'<button {action} aria-pressed="false"{attributes}>{content}</button>'


def _word_button(night: NightState, word: Call, place: int) -> str:
    attributes, content = word_cell(night, word)
    if night.card_set.is_loteria:
        attributes += f' data-number="{place + 1}"'
    return _button(place, attributes, content)


@lru_cache(maxsize=1)
def _word_board(card_set: CardSet, game: int, revealed: tuple[Call, ...]) -> h.Element:
    night = NightState(card_set, (), game).with_played(PlayedGame(revealed=revealed))
    if card_set.clues:  # The order of the answers would be a hint.
        words = sorted(card_set.calls, key=lambda word: reading_order(announcing.clue(night, word)))
    else:
        words = list(card_set.listed_calls)
    places = {word: place for place, word in enumerate(card_set.calls)}
    cells = (_word_button(night, word, places[word]) for word in words)
    shown = (announcing.headline(night, word) for word in words)
    letters = max(longest_word(*shown), 12 if card_set.clues else 5)
    return h.div(".pc-board", data_words=True, style=f"--letters:{letters}")[_as_markup(cells)]


def caller_board(night: NightState, options: Options) -> h.Element:
    """Everything that can be called, as buttons. Each one's value is its place in the set's calls.

    The page marks those that have been called, so that a call need not redraw a long board.
    """
    if night.card_set.words:
        return _word_board(night.card_set, night.game, night.played.revealed)
    skipped = _skipped(night, options)
    cells = [
        _button(place, " data-skipped" if ball in skipped else "", ball)
        for place, ball in enumerate(night.card_set.calls)
    ]
    return _ball_board(night, cells, across=10)


def _hall_balls(night: NightState, options: Options) -> h.Element:
    marks = dict.fromkeys(_skipped(night, options), " data-skipped")
    marks |= dict.fromkeys(night.calls, " data-called")
    marks |= dict.fromkeys(night.calls[-1:], ' data-called aria-current="true"')
    cells = [f"<span{marks.get(ball, '')}>{ball}</span>" for ball in night.card_set.calls]
    return _ball_board(night, cells, across=_ACROSS_IN_HALL.get(len(cells), 10))


def hall_board(night: NightState, options: Options) -> h.Element:
    """Every ball, or else only the words that were called before the latest, newest first."""
    if not night.card_set.words:
        return _hall_balls(night, options)
    words = night.calls[-2::-1][:_MOST_IN_HALL]
    parts = (word_cell(night, word) for word in words)
    cells = (f"<span{attributes}>{content}</span>" for attributes, content in parts)
    crowd = next((crowd for crowd, most in _CROWDS.items() if len(words) <= most), "many")
    return h.div(".pc-called-words", data_crowd=crowd)[_as_markup(cells)]
