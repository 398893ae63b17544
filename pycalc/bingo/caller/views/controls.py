"""The small pieces of HTML that the caller's views share."""

from html import escape

import htpy as h

from pycalc.bingo.caller import announcing
from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.cards.emoji import is_emoji
from pycalc.bingo.cards.sets import Call
from pycalc.bingo.shared.pictures import captioned

_WIDEST_WORD = 16  # characters; a longer word is broken
_SIZES = {"short": 10, "medium": 26, "long": 70}  # the most characters for each size of type


def button(label: str, do: str, **attributes: h.Attribute) -> h.Element:
    """A button that sends an action to Python."""
    return h.button(type="button", data_do=do, **attributes)[label]


def longest_word(*texts: str) -> int:
    """The letters that a box must have room for on one line."""
    return min(max((len(word) for text in texts for word in text.split()), default=1), _WIDEST_WORD)


def word_attributes(night: NightState, call: Call) -> str:
    """What lets the styles draw a word as its picture. An answer's picture waits for Reveal."""
    shown = announcing.headline(night, call)
    return f' dir="auto" data-word="{escape(shown)}"' + (" data-emoji" if is_emoji(shown) else "")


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
        data_size=next((size for size, most in _SIZES.items() if len(text) <= most), "longest"),
        style=f"--letters:{longest_word(text)}",
    )[text]


def pattern_pictures(night: NightState) -> list[h.Node]:
    """Pictures of the first few ways to win the present stage."""
    alternatives = night.planned.pattern.alternatives[:3]
    return [captioned(part, night.card_set.game)[0] for part in alternatives]
