"""The small pieces of HTML that the caller's views share."""

from html import escape

import htpy as h

from pycalc.bingo.caller import announcing
from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.cards.emoji import is_emoji
from pycalc.bingo.cards.sets import Call
from pycalc.bingo.shared.pictures import captioned

_WIDEST_WORD = 16  # characters; a longer word is broken


def button(label: str, do: str, **attributes: h.Attribute) -> h.Element:
    """A button that sends an action to Python."""
    return h.button(type="button", data_do=do, **attributes)[label]


def longest_word(*texts: str) -> int:
    """The letters that a box must have room for on one line."""
    return min(max((len(word) for text in texts for word in text.split()), default=1), _WIDEST_WORD)


def word_cell(night: NightState, call: Call) -> tuple[str, str]:
    """A word's attributes and content. An answer's picture, like its text, waits for Reveal."""
    shown = announcing.headline(night, call)
    attributes = f' data-word="{escape(shown)}"' + (" data-emoji" if is_emoji(shown) else "")
    return attributes, f'<bdi dir="auto">{escape(announcing.label(night, call))}</bdi>'


def latest_call(night: NightState, *, lettered: bool = False) -> h.Element:
    """The latest call, in large type. `lettered` sets its letter apart, as on a ball."""
    if not night.calls:
        return h.p(".pc-call", data_words=bool(night.card_set.words))["–"]
    text = announcing.headline(night, night.calls[-1])
    if not night.card_set.words:
        letter, _, number = text.rpartition(" ")
        return h.p(".pc-call")[[h.small[letter], " ", number] if letter and lettered else text]
    return h.p(
        ".pc-call",
        dir="auto",
        data_words=True,
        data_word=text,
        data_emoji=is_emoji(text),
        # Text fills an area, so the size that fits falls with the square root of its length.
        style=f"--letters:{longest_word(text)};--fit:{len(text) ** -0.5:.3f}",
    )[h.bdi(dir="auto")[text]]


def pattern_pictures(night: NightState) -> list[h.Node]:
    """Pictures of the first few ways to win the present stage."""
    alternatives = night.planned.pattern.alternatives[:3]
    return [captioned(part, night.card_set.game)[0] for part in alternatives]
