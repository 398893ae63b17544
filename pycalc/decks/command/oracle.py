"""Facts from one of Scryfall's card objects, read from its type line and its rules text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from pycalc.decks.facts.model import TYPES, Enters, Facts, Land, in_order

CardObject: TypeAlias = Mapping[str, Any]

_BASIC_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
# These share names with real cards, or are never in a deck.
_NOT_CARDS = re.compile(r"token|art_series|emblem|front_card|planar|scheme|vanguard")
# The first that matches a land's text decides. An easy condition, such as a life payment, a
# basic type or a card to reveal, counts as untapped.
_ENTRIES = (
    (r"unless you control two or fewer other lands|first, second, or third turn", Enters.FAST),
    (r"If you control two or more other lands, .* enters tapped", Enters.EARLY),
    (r"unless you control two or more (other|basic) lands", Enters.SLOW),
    (r"unless you control three or more other", Enters.LATE),
    (r"unless you have two or more opponents", Enters.MULTIPLAYER),
    (
        r"tapped unless you (control an? (basic|Plains|Island|Swamp|Mountain|Forest)|revealed)",
        Enters.UNTAPPED,
    ),
    (r"If you don't, .*enters tapped", Enters.UNTAPPED),
    (r"enters tapped", Enters.TAPPED),
)
_FETCH = re.compile(
    r"(?im)^(?:\{T\}, (?:Pay 1 life, )?Sacrifice [^:]+:"
    r"|When .* enters, sacrifice it\. When you do,)"
    r" search your library for (.*?) card, put it onto the battlefield( tapped)?"
)
_FREE = re.compile(r"\{T\}(, Pay \d life|, Remove an? \w+ counter from [^,]+)?")
_FILTER = re.compile(r"\{(1|[WUBRG]/[WUBRG])\}, \{T\}")


def _typed(text: str) -> str:
    return in_order("".join(colour for kind, colour in _BASIC_TYPES.items() if kind in text))


def _mana(text: str) -> Iterator[str]:
    """The colours that a land can make on every turn, for any spell and at no extra cost."""
    for line in text.splitlines():
        cost, adds, made = line.strip("()").partition(": Add ")
        if not adds or "Spend this mana only" in made or "can't be spent" in made:
            continue
        made = made.partition(". ")[0]
        symbols = "".join(re.findall(r"\{([WUBRGC])\}", made))
        if _FILTER.fullmatch(cost) and len(symbols) > 1:
            yield symbols
        elif _FREE.fullmatch(cost):
            is_choice = re.search(r"any (one )?color|chosen color|any type", made)
            runs_out = "counter" in cost and "{T}: Add" in text
            if not runs_out:
                yield "WUBRG" if is_choice else symbols


def _land(face: CardObject) -> Land:
    text, kinds = face.get("oracle_text", ""), face["type_line"]
    entry = next((entry for rule, entry in _ENTRIES if re.search(rule, text)), Enters.UNTAPPED)
    types = _typed(kinds)
    land = Land(in_order(types + "".join(_mana(text))), entry, bool(types), "Basic" in kinds)
    if fetch := _FETCH.search(text):
        land = land._replace(
            fetches=_typed(fetch[1]) or "WUBRG",
            fetches_basics="basic" in fetch[1],
            entry=Enters.TAPPED if fetch[2] else entry,
        )
    return land._replace(typed=land.typed or land.basic)


def _playable_faces(card: CardObject) -> list[CardObject]:
    """Only the front of a card that transforms or flips is ever played from the hand."""
    faces: list[CardObject] = card.get("card_faces") or [card]
    return faces if card.get("layout") in ("modal_dfc", "split") else faces[:1]


def read_card(card: CardObject) -> Facts | None:
    """A card's facts, or None for a token, an art card or the like."""
    if _NOT_CARDS.search(card.get("layout", "")) or card.get("set_type") in (
        "token",
        "memorabilia",
    ):
        return None
    faces = _playable_faces(card)
    kinds = [face.get("type_line", "").partition("—")[0].split() for face in faces]
    lands = [_land(face) for face, words in zip(faces, kinds, strict=True) if "Land" in words]
    land = lands[0] if lands else None
    if land and len(lands) > 1:  # Either side may be played.
        land = land._replace(colours=in_order("".join(side.colours for side in lands)))
    return Facts(
        types=tuple(kind for kind in TYPES if any(kind in words for words in kinds)),
        cost=re.sub(r"\{(\w)\}|\{(\d+)\}", r"\1\2", faces[0].get("mana_cost") or ""),
        land=land,
        on_back=land is not None and "Land" not in kinds[0],
        any_number="A deck can have" in faces[0].get("oracle_text", ""),
    )
