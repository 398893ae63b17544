"""What can be done on the list of winners: naming a winner, and taking a record back."""

from dataclasses import replace
from typing import TypedDict

from pycalc.bingo.caller.judging import lapsed_wins
from pycalc.bingo.caller.stored import (
    Request,
    StoredGame,
    open_event,
    read_games,
    read_name,
    write_games,
)
from pycalc.bingo.caller.views.winners import WinnersList
from pycalc.bingo.cards.calling import PlayedGame, Winner
from pycalc.bingo.maths.programme import Programme
from pycalc.errors import InputError


class Listed(TypedDict):
    """The event's `games` after a step, with the list as HTML for the page and for paper."""

    games: list[StoredGame]
    page: str
    sheet: str


def _edited(game: PlayedGame, request: Request) -> PlayedGame:
    winners = []
    for winner in game.winners:
        do = request.get("do") if winner.id == request.get("value") else None
        if do == "name":
            winners.append(winner._replace(name=read_name(request["name"])))
        elif do != "unrecord":
            winners.append(winner)
    return game._replace(winners=tuple(winners))


def step(request: Request) -> Listed:
    """Carry out what the reader did. The winners are listed even if the plan has a mistake."""
    games = tuple(_edited(game, request) for game in read_games(request["games"]))
    programme: Programme
    lapsed: set[Winner] = set()
    try:
        night, _ = open_event(request)
        programme, noun = night.programme, night.card_set.noun
        lapsed.update(lapsed_wins(replace(night, games=games)))
    except InputError:
        programme, noun = (), "card"
    listed = WinnersList(request.get("title", ""), programme, games, noun, lapsed)
    return {"games": write_games(games), "page": str(listed.page()), "sheet": str(listed.sheet())}
