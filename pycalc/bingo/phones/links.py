"""The text that carries a card to a phone, at the end of the address of `bingo-play/`.

Links that were handed out must open for ever, so a change to this format needs a new version.
docs/manual/stored-data.md describes the format, and the page's `read-link.js` reads it.
"""

import struct
from base64 import b32encode
from binascii import crc32
from enum import IntFlag

from pycalc.bingo.cards.sets import BingoCard, Call, CardSet

PLAY_PAGE = "bingo-play/"
_VERSION = 1
_SEPARATOR = b"\xff"  # UTF-8 never uses this byte, and no ball has this number.


class _Style(IntFlag):
    """What the page needs to know about a card besides its squares."""

    WORDS = 1
    FREE_CENTRE = 2
    LETTERS = 4
    TICKET = 8


def _style(card_set: CardSet) -> _Style:
    applies = {
        _Style.WORDS: isinstance(card_set.calls[0], str),
        _Style.FREE_CENTRE: card_set.game.free,
        _Style.LETTERS: card_set.has_letters,
        _Style.TICKET: card_set.noun == "ticket",
    }
    return _Style(sum(flag for flag, is_set in applies.items() if is_set))


def _utf8(text: str) -> bytes:
    return text.encode(errors="replace")  # Half of a surrogate pair becomes a question mark.


def _squares(card: BingoCard, style: _Style) -> bytes:
    """The squares row by row. A blank or the free centre is an empty word, or the number 0."""
    squares: list[Call | None] = [square for row in card.rows for square in row]
    if _Style.FREE_CENTRE in style:
        squares[len(squares) // 2] = None
    if _Style.WORDS in style:
        return _SEPARATOR.join(_utf8(str(word or "")) for word in squares)
    return bytes(int(number or 0) for number in squares)


def play_text(card_set: CardSet, card: BingoCard, title: str) -> str:
    """The text that follows `bingo-play/` in the link to this card.

    It is in base 32, which has only capitals and digits. Messaging apps leave those alone, and a
    QR code has a compact mode for them. It ends with a checksum, so that the page can refuse a
    link that was cut short. It is not compressed, since older phones could not unpack it.
    """
    style = _style(card_set)
    header = struct.pack(">BBHB", style, len(card.rows[0]), card.number, card.page)
    data = header + _SEPARATOR.join([_utf8(title), _utf8(card_set.name), _squares(card, style)])
    checked = data + struct.pack(">I", crc32(data))
    return f"#{_VERSION}{b32encode(checked).decode().rstrip('=')}"
