"""One step of the caller. The page keeps the night, so a new worker can take it up at any time."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypedDict

import htpy as h

from pycalc.bingo.caller import view as caller
from pycalc.bingo.caller.tool import CALLER
from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.cards.claims import check_claim, numbers_to_go
from pycalc.bingo.maths.games import MAX_SET_SIZE
from pycalc.bingo.maths.so_far import someone_has_won
from pycalc.errors import InputError
from pycalc.framework.number_fields import Whole
from pycalc.framework.render.html import as_html
from pycalc.jobs import run_to_end

_CARD = Whole("Card number", "7", name="card", low=1, high=MAX_SET_SIZE)
_AMENDABLE = ("set", "count")  # They change how a claim is checked, but not what is called.


class SavedNight(TypedDict):
    """A night that is being called. It is stored, so see docs/manual/stored-data.md."""

    texts: dict[str, str]
    game: int
    stage: int
    calls: list[int | str]


class Step(TypedDict):
    """What the caller did. `texts` is the set-up form, and `earlier` the game before this one."""

    do: str
    value: str
    texts: dict[str, str]
    night: SavedNight | None
    earlier: SavedNight | None


class Stepped(TypedDict):
    """The night after a step, as it is to be stored and shown. `say` is any new call."""

    night: SavedNight
    earlier: SavedNight | None
    parts: dict[str, str]
    say: str


class _Stored(NamedTuple):
    """What the page stores: the night, and one game that can be gone back to."""

    night: SavedNight
    earlier: SavedNight | None


def _checked(typed: Mapping[str, str]) -> dict[str, str]:
    """The plain texts of a set-up, once it is known to give a night."""
    inputs, texts = CALLER.read(typed)
    inputs.start()
    return texts


def _started(request: Step, typed: Mapping[str, str]) -> _Stored:
    """A new night. If the old one had calls or pasted words, it is kept to go back to."""
    texts, old = _checked(typed), request["night"]
    has_readers_work = old and (
        old["calls"] or old["texts"].get("words") not in (None, texts.get("words"))
    )
    night: SavedNight = {"texts": texts, "game": 0, "stage": 0, "calls": []}
    return _Stored(night, old if has_readers_work else request["earlier"])


def _amended(stored: _Stored, typed: Mapping[str, str]) -> _Stored:
    """The same game and calls, with another set or number of cards."""
    old = stored.night["texts"]
    texts = _checked(old | {name: typed[name] for name in _AMENDABLE})
    earlier = stored.earlier
    if earlier and earlier["texts"] == old:
        earlier = {**earlier, "texts": texts}
    return _Stored({**stored.night, "texts": texts}, earlier)


def _gone_back(stored: _Stored) -> _Stored:
    """The game before this one, with its calls if it had any."""
    night, earlier = stored
    is_kept = earlier and (earlier["texts"], earlier["game"]) == (night["texts"], night["game"] - 1)
    if night["game"] and not is_kept:  # It was skipped, or is too far back.
        return _Stored({**night, "game": night["game"] - 1, "stage": 0}, earlier)
    return _Stored(earlier, None) if earlier else stored


def _night_for(request: Step) -> _Stored:
    """The night that this action applies to, and the earlier game to keep beside it."""
    do, night = request["do"], request["night"]
    if do == "start" or (do == "amend" and night is None):
        return _started(request, request["texts"])
    if night is None:
        return _started(request, {})
    stored = _Stored(night, request["earlier"])
    if do == "amend":
        return _amended(stored, request["texts"])
    if do == "back":
        return _gone_back(stored)
    return _Stored(night, night) if do == "next" and night["calls"] else stored


def _open(night: SavedNight) -> NightState:
    calling = replace(
        CALLER.read(night["texts"]).values.start(), game=night["game"], calls=tuple(night["calls"])
    )
    return calling.at_stage(night["stage"])


def _moved(calling: NightState, do: str, value: str) -> NightState:
    match do:
        case "draw":
            return calling.drawn(int(value, 16))
        case "tap":
            return calling.with_call(calling.card_set.calls[int(value)])
        case "undo":
            return calling.undone()
        case "stage":
            return calling.at_stage(int(value))
        case "next":
            return calling.next_game()
        case _:
            return calling


def _looked_up(calling: NightState, do: str, value: str) -> h.Node:
    card_set, pattern, calls = calling.card_set, calling.pattern, calling.calls
    if do == "check":
        try:
            card = run_to_end(card_set.deal(int(_CARD.read(value)[1])))[-1]
        except InputError as error:
            return h.p(".pc-warning")[f"{_CARD.subject} {error.problem}"]
        return caller.claim_part(calling, check_claim(card_set, card, pattern, calls))
    if do == "near":
        cards = run_to_end(card_set.deal(calling.cards))
        return caller.near_part(calling, Counter(numbers_to_go(card_set, cards, pattern, calls)))
    return None


def step(request: Step) -> Stepped:
    """Carry out what the caller did."""
    night, earlier = _night_for(request)
    before = _open(night)
    now = _moved(before, request["do"], request["value"])
    chance = someone_has_won(now.pattern, now.cards, now.calls)
    parts = caller.parts(now, chance, can_go_back=bool(earlier or now.game) and not now.calls)
    parts["claim"] = _looked_up(now, request["do"], request["value"])
    is_new_call = len(now.calls) > len(before.calls)
    return {
        "night": {**night, "game": now.game, "stage": now.stage, "calls": [*now.calls]},
        "earlier": earlier,
        "parts": as_html(parts),
        "say": now.card_set.announce(now.calls[-1]) if is_new_call else "",
    }
