"""The caller as HTML: its frame, and the parts that each call changes."""

from collections import Counter

import htpy as h

from pycalc.bingo.caller.tool import CALLER
from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.cards.claims import Claim
from pycalc.bingo.maths.games import NINETY
from pycalc.bingo.shared.card_sets import verdict
from pycalc.bingo.shared.patterns import pattern_title, phrase
from pycalc.bingo.shared.pictures import captioned
from pycalc.bingo.shared.sheets import CardsAttachment
from pycalc.bingo.shared.shown_cards import ShownCards
from pycalc.framework.kinds import CHANCE, show
from pycalc.framework.render.form import field_groups
from pycalc.framework.render.result import preview
from pycalc.framework.wording import plural

_RECENT = 5
_LONG_CALL = 24  # characters
_WIDEST_WORD = 16  # characters; on the board, a longer one is broken
_ENDS_THE_GAME = "End this game and start a new night?"
_TIMERS = (4, 6, 8, 10, 15, 20, 30)  # seconds


def _button(label: str, do: str, **attributes: h.Attribute) -> h.Element:
    return h.button(type="button", data_do=do, **attributes)[label]


def _playing_for(calling: NightState) -> h.Element:
    games, stages = len(calling.programme), len(calling.stages)
    words = f"Game {calling.game + 1}"
    if games > 1 and calling.game < games:
        words += f" of {games}"
    if stages > 1:
        words += f", stage {calling.stage + 1} of {stages}"
    return h.p(".pc-playing-for")[
        [captioned(part, calling.card_set.game)[0] for part in calling.pattern.alternatives[:3]],
        f"{words}: {pattern_title(calling.pattern)}",
    ]


def _progress(calling: NightState, chance: float) -> str:
    card_set = calling.card_set
    cards = f"{plural(calling.cards, card_set.noun)} of set {card_set.name}"
    if card_set.game == NINETY:
        cards += ", in strips"
    if not calling.calls:
        return f"Nothing has been called yet. You are calling for {cards}."
    return (
        f"Call {len(calling.calls)} of {len(card_set.calls)}. Among {cards}, the chance that "
        f"someone has {phrase(calling.pattern)} by now is {show(chance, CHANCE)}."
    )


def _now(calling: NightState, chance: float) -> h.Node:
    card_set, calls = calling.card_set, calling.calls
    latest = card_set.announce(calls[-1]) if calls else "–"
    return [
        _playing_for(calling),
        h.p(
            class_=["pc-call", {"pc-long": len(latest) > _LONG_CALL}],
            data_words=bool(card_set.words),
            dir="auto",
            aria_live="polite",
        )[latest],
        h.p(".pc-recent")[
            (h.span(dir="auto")[card_set.announce(call)] for call in calls[-2 : -2 - _RECENT : -1])
        ],
        h.p(".pc-note")[_progress(calling, chance)],
    ]


def _board(calling: NightState) -> h.Node:
    card_set, called = calling.card_set, set(calling.calls)
    longest = max((len(word) for call in card_set.words for word in call.split()), default=0)
    style = f"--letters:{min(longest, _WIDEST_WORD)}" if card_set.words else None
    kinds = {"data-words": bool(card_set.words), "data-lettered": card_set.has_letters}
    return h.div(".pc-board", kinds, style=style)[
        (
            _button(
                str(call),
                "tap",
                value=place,
                dir="auto",
                aria_pressed="true" if call in called else "false",
                aria_current="true" if calling.calls[-1:] == (call,) else None,
            )
            for place, call in enumerate(card_set.calls)
        )
    ]


def _steps(calling: NightState, *, can_go_back: bool) -> h.Node:
    stage, stages = calling.stage, calling.stages
    asks = "Clear these calls and start the next game?" if calling.calls else None
    return [
        stage + 1 < len(stages)
        and _button(f"Next stage: {pattern_title(stages[stage + 1])}", "stage", value=stage + 1),
        stage > 0 and _button("Back a stage", "stage", value=stage - 1),
        _button("Next game", "next", data_asks=asks),
        can_go_back and _button("Back to the last game", "back"),
    ]


def parts(calling: NightState, chance: float, *, can_go_back: bool) -> dict[str, h.Node]:
    """What a night fills on the page, by its `data-part`. `chance` is that someone has won."""
    steps = _steps(calling, can_go_back=can_go_back)
    return {"now": _now(calling, chance), "board": _board(calling), "steps": steps, "claim": None}


def claim_part(calling: NightState, claim: Claim) -> h.Node:
    """A card with its marks, and whether it has won."""
    shown = ShownCards(calling.card_set, [claim.card], marked=calling.calls, ringed=claim.best)
    has_won = claim.won_on is not None
    stray = f"Only {plural(calling.cards, calling.card_set.noun)} are in play, so check its number."
    return [
        claim.card.number > calling.cards and h.p(".pc-warning")[stray],
        h.p(class_=["pc-verdict", {"pc-won": has_won}])["Winner" if has_won else "Not yet"],
        h.p(".pc-sentence")[verdict(calling.card_set, claim, calling.pattern, len(calling.calls))],
        preview(CardsAttachment(shown)),
    ]


def near_part(calling: NightState, to_go: Counter[int]) -> h.Node:
    """How near the printed cards are."""
    cards = f"{calling.card_set.noun}s 1 to {calling.cards:,} of set {calling.card_set.name}"
    counts = f"One away: {to_go[1]:,}. Two away: {to_go[2]:,}. Won: {to_go[0]:,}."
    return h.p(".pc-sentence")[f"{counts} That is among {cards}."]


def _controls() -> h.Node:
    timers = (h.option(value=n)[f"Every {n} s"] for n in _TIMERS)
    return h.div[
        h.div(".pc-buttons.pc-controls")[
            _button("Next call", "draw", class_="pc-main"), _button("Undo", "undo")
        ],
        h.div(".pc-buttons.pc-controls")[
            h.select(data_timer=True, aria_label="Timer")[h.option(value="")["No timer"], timers],
            h.label(".pc-tick-box")[h.input(type="checkbox", data_speech=True), "Speak"],
            h.button(type="button", data_full_screen=True)["Full screen"],
        ],
        h.div(".pc-buttons.pc-controls", data_part="steps"),
    ]


def element() -> h.Element:
    """The custom element, showing a night that has yet to start."""
    inputs, texts = CALLER.read({})
    shown = parts(inputs.start(), 0, can_go_back=False)
    return h.pycalc_caller(class_="pc-ui", data_state="loading", data_search_exclude=True)[
        h.p(data_part="status", role="status"),
        h.p(".pc-buttons", data_part="offer", hidden=True)[
            _button("Start the night in my link", "start", data_asks=_ENDS_THE_GAME)
        ],
        h.noscript[h.p(".pc-warning")["Turn on JavaScript to call a game."]],
        h.div(".pc-hall")[
            h.div(".pc-now", data_part="now")[shown["now"]],
            _controls(),
            h.div(data_part="board", role="group", aria_label="The board")[shown["board"]],
        ],
        h.form(".pc-buttons.pc-claim", novalidate=True, aria_label="Check a claim")[
            h.input(
                type="text",
                inputmode="numeric",
                aria_label="Card number",
                placeholder="Card number",
            ),
            h.button(type="submit")["Check"],
            _button("How many are one away?", "near"),
        ],
        h.div(data_part="claim", role="status"),
        h.details(".pc-fold", data_part="setup")[
            h.summary["Set up the night"],
            h.form(".pc-form", novalidate=True, autocomplete="off", aria_label="Set up the night")[
                field_groups(CALLER.fields, "pc-caller", texts),
                h.div(".pc-buttons")[
                    h.button(".pc-main", type="submit", data_asks=_ENDS_THE_GAME)[
                        "Start this night"
                    ],
                    _button("Change only the set and the cards in play", "amend"),
                    h.button(type="button", data_unused_words=True, hidden=True)[
                        "Bring back the words that I pasted"
                    ],
                ],
            ],
        ],
        h.p(".pc-note.pc-offline", data_offline_status=True),
    ]
