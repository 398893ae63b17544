"""The hall display, which the caller sends whole to a second window after every step."""

import htpy as h

from pycalc.bingo.caller import announcing
from pycalc.bingo.caller.cards_in_play import CardsInPlay
from pycalc.bingo.caller.judging import CardCheck, ShopCheck
from pycalc.bingo.caller.stored import Options
from pycalc.bingo.caller.views.boards import hall_board
from pycalc.bingo.caller.views.claims import marked_card, shop_verdict
from pycalc.bingo.caller.views.controls import latest_call, pattern_pictures
from pycalc.bingo.cards.calling import NightState
from pycalc.bingo.shared.patterns import pattern_title
from pycalc.framework.wording import sentence_case

_RECENT = 4
_CONFETTI = 24  # pieces
_GOODBYE = "The night is over. Thank you for playing!"


def _count(night: NightState, options: Options, title: str) -> h.Element:
    if not night.calls:
        return h.div(".pc-hall-count")[h.p(dir="auto")[title], h.b["Eyes down"]]
    aside = announcing.aside(night, night.calls[-1], options)
    earlier = () if night.card_set.words else night.calls[-2 : -2 - _RECENT : -1]
    return h.div(".pc-hall-count")[
        h.b[f"Call {len(night.calls)}"],
        bool(aside) and h.p(".pc-hall-aside", dir="auto")[aside],
        h.p[" · ".join(map(str, earlier))],
    ]


def _stage(night: NightState, cards: CardsInPlay) -> h.Element:
    return h.div(".pc-hall-stage")[
        pattern_pictures(night)[0],
        h.div[
            h.p[announcing.place_in_night(night)],
            h.b[pattern_title(night.planned.pattern)],
            h.p(dir="auto")[night.planned.prize],
            h.p(".pc-hall-aside")[announcing.book_page(night, cards)],
        ],
    ]


def _banner(heading: str, lines: list[str], beside: h.Node = None, *, is_win: bool) -> h.Element:
    confetti = (h.i(style=f"--piece:{piece}") for piece in range(_CONFETTI))
    return h.div(".pc-hall-banner", data_win=is_win)[
        is_win and h.div(".pc-confetti", aria_hidden="true")[confetti],
        beside,
        h.div[h.b[heading], (h.p[line] for line in lines if line)],
    ]


def _checked(night: NightState, check: CardCheck | ShopCheck) -> h.Element:
    if isinstance(check, ShopCheck):
        numbers = h.div(".pc-read-back")[
            (
                h.span(data_called=number not in check.uncalled)[str(number)]
                for number in check.numbers
            )
        ]
        has_won = bool(check.won_on) and check.can_fit
        return _banner("Bingo!" if has_won else shop_verdict(check), [], numbers, is_win=has_won)
    claim, title = check.claim, pattern_title(night.stages[check.stage].pattern)
    lines = [f"{night.card_set.noun.capitalize()} {claim.card.number:,}"]
    lines.append(f"{title} on call {claim.won_on}" if claim.won_on else f"{claim.to_go} to go")
    heading = "Bingo!" if claim.won_on else "Not yet"
    return _banner(heading, lines, marked_card(night, claim), is_win=bool(claim.won_on))


def _news(night: NightState) -> h.Element | None:
    """A recorded win stays up until the next call, and so does the end of the night."""
    winners = night.winners_of(night.stage)
    goodbye = _GOODBYE if night.is_night_over else ""
    if any(winner.call <= len(night.calls) <= winner.checked for winner in winners):
        who = announcing.all_who_won(night)
        lines = [who if winners[0].name else sentence_case(who), goodbye]
        return _banner("Bingo!" if len(winners) == 1 else "It’s a tie!", lines, is_win=True)
    if goodbye and not night.calls:
        return _banner("Good night", [goodbye], is_win=False)
    return None


def display(
    night: NightState,
    cards: CardsInPlay,
    options: Options,
    check: CardCheck | ShopCheck | None,
    title: str,
) -> h.Element:
    """All that the hall sees. A checked card or a win takes the place of the board."""
    banner = _checked(night, check) if check else _news(night)
    countdown = announcing.countdown(night)
    return h.div(".pc-hall", data_words=bool(night.card_set.words), data_has_banner=bool(banner))[
        h.div(".pc-hall-top")[
            h.div(".pc-hall-ball")[latest_call(night, lettered=True)],
            _count(night, options, title),
            _stage(night, cards),
        ],
        bool(countdown) and h.p(".pc-hall-limit")[countdown],
        banner or hall_board(night, options),
    ]
