"""One step of the caller. The page keeps the night, so a new worker can take it up at any time."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import htpy as h

from pycalc.bingo.caller import view as caller
from pycalc.bingo.caller.inputs import FIELDS, set_up
from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.cards.claims import judge, numbers_to_go
from pycalc.bingo.maths.games import MAX_SET_SIZE
from pycalc.bingo.maths.so_far import someone_has_won
from pycalc.browser import messages
from pycalc.browser.messages import SavedNight
from pycalc.browser.replies import as_html, refusal
from pycalc.errors import InputError
from pycalc.framework.fields import Whole
from pycalc.jobs import run_to_end

_CARD = Whole("card", "Card number", "7", low=1, high=MAX_SET_SIZE)
_AMENDABLE = ("set", "count")  # They change how a claim is checked, but not what is called.


class _Kept(NamedTuple):
    """What the page stores: the night, and one game that can be gone back to."""

    night: SavedNight
    earlier: SavedNight | None


def _started(request: messages.Call, typed: Mapping[str, str]) -> _Kept:
    """A new night. Calls and pasted words are the reader's work, so they can be gone back to."""
    texts, old = set_up(typed)[1], request["night"]
    is_work = old and (old["calls"] or old["texts"].get("words") not in (None, texts.get("words")))
    night: SavedNight = {"texts": texts, "game": 0, "stage": 0, "calls": []}
    return _Kept(night, old if is_work else request["earlier"])


def _amended(kept: _Kept, typed: Mapping[str, str]) -> _Kept:
    """The same game and calls, with another set or number of cards."""
    old = kept.night["texts"]
    texts = set_up(old | {name: typed[name] for name in _AMENDABLE})[1]
    earlier = kept.earlier
    if earlier and earlier["texts"] == old:
        earlier = {**earlier, "texts": texts}
    return _Kept({**kept.night, "texts": texts}, earlier)


def _gone_back(kept: _Kept) -> _Kept:
    """The game before this one, with its calls if it had any."""
    night, earlier = kept
    is_kept = earlier and (earlier["texts"], earlier["game"]) == (night["texts"], night["game"] - 1)
    if night["game"] and not is_kept:  # It was skipped, or is too far back.
        return _Kept({**night, "game": night["game"] - 1, "stage": 0}, earlier)
    return _Kept(earlier, None) if earlier else kept


def _chosen(request: messages.Call) -> _Kept:
    """The night that an action is for, and what is then left to go back to."""
    do, night = request["do"], request["night"]
    if do == "start" or (do == "amend" and night is None):
        return _started(request, request["texts"])
    if night is None:
        return _started(request, {})
    kept = _Kept(night, request["earlier"])
    if do == "amend":
        return _amended(kept, request["texts"])
    if do == "back":
        return _gone_back(kept)
    return _Kept(night, night) if do == "next" and night["calls"] else kept


def _open(night: SavedNight) -> NightState:
    calling = replace(set_up(night["texts"])[0], game=night["game"], calls=tuple(night["calls"]))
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
        return caller.claim_part(calling, judge(card_set, card, pattern, calls))
    if do == "near":
        cards = run_to_end(card_set.deal(calling.cards))
        return caller.near_part(calling, Counter(numbers_to_go(card_set, cards, pattern, calls)))
    return None


def _step(request: messages.Call) -> messages.Called:
    night, earlier = _chosen(request)
    before = _open(night)
    now = _moved(before, request["do"], request["value"])
    chance = someone_has_won(now.pattern, now.cards, now.calls)
    parts = caller.parts(now, chance, can_go_back=bool(earlier or now.game) and not now.calls)
    parts["claim"] = _looked_up(now, request["do"], request["value"])
    is_new_call = len(now.calls) > len(before.calls)
    return {
        "type": "called",
        "night": {**night, "game": now.game, "stage": now.stage, "calls": [*now.calls]},
        "earlier": earlier,
        "parts": as_html(parts),
        "say": now.card_set.announce(now.calls[-1]) if is_new_call else "",
    }


def step(request: messages.Call) -> messages.Called | messages.Refused:
    """Carry out what the caller did."""
    try:
        return _step(request)
    except InputError as error:
        return refusal(FIELDS, error)
