"""After any edits, prints, reloads and changes of tab, no winner is refused and no call is lost.

The event's own scripts run under Node, in two tabs of a simulated browser, and the caller's own
Python takes each step. The cards in the players' hands come from the library.
"""

import json
import re
import subprocess
from collections import defaultdict
from itertools import count
from typing import NamedTuple

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    Bundle,
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from pycalc import bingo_print
from pycalc.bingo.caller.steps import step
from tests.support import ROOT

WORDS = "\n".join(f"word {number}" for number in range(30))
TABS = st.sampled_from([0, 1])
EDITS = st.sampled_from(
    [
        {"game": "75"},
        {"game": "30"},
        {"game": "90"},
        {"game": "words", "words": f"{WORDS}\nhorze"},
        {"game": "words", "words": f"{WORDS}\nhorse"},
        {"size": "3"},
        {"free": "no"},
        {"set": "A"},
        {"set": "MAY24"},
        {"title": "Spring fair"},
        {"pages": "2"},
        {"programme": "line; line; line"},
        {"programme": "line > four-corners > blackout"},
    ]
)
PAGES = st.sampled_from(["bingo-print", "bingo-caller"])


class Book(NamedTuple):
    """What one player holds: a card for each page, and the event that they were given it for."""

    event: str
    cards: list


def dealt(texts, number, pages):
    has_words = texts["game"] == "words"
    size = int(texts["size"]) if has_words else 5
    return list(
        bingo_print(
            game=texts["game"],
            set=texts["set"],
            first=number,
            count=1,
            pages=pages,
            free=texts["free"] == "yes" if has_words or texts["game"] == "75" else None,
            words=texts["words"] if has_words else "",
            size=size,
        )
    )


class Organiser(RuleBasedStateMachine):
    books = Bundle("books")

    def __init__(self, node):
        super().__init__()
        self.node, self.ids = node, count()
        self.announced = defaultdict(set)  # the calls that the hall has heard, by event and game
        self.run({"name": "start"})

    def send(self, message):
        print(json.dumps(message), file=self.node.stdin, flush=True)

    def run(self, *commands):
        """Start the commands at the same moment. Gives Python's last reply, if it was asked."""
        self.send(commands)
        reply = None
        while "step" in (message := json.loads(self.node.stdout.readline())):
            reply = step(message["step"])
            self.send({"game": reply["game"], "games": reply["games"]})
            for game, played in enumerate(reply["games"]):
                self.announced[message["id"], game] |= set(played["calls"])
        self.shown = message["shown"]
        self.stored = {event["id"]: event for event in message["stored"]}
        return reply

    def act(self, tab, do, value=""):
        action = {"do": do, "value": str(value), "random": f"{next(self.ids):x}"}
        return self.run({"name": "step", "tab": tab, "action": action})

    @rule(tab=TABS, page=PAGES, edited=EDITS, agrees=st.booleans())
    def edit(self, **details):
        self.run({"name": "edit", **details})

    @rule(
        target=books,
        tab=TABS,
        number=st.integers(1, 8),
        pages=st.integers(1, 3),
        way=st.sampled_from(["paper", "phone"]),
        meanwhile=st.none() | EDITS,
        then_open=st.none() | TABS,
    )
    def hand_out(self, tab, number, pages, way, meanwhile, then_open):
        texts, pages = self.shown[tab]["texts"], 1 if way == "phone" else pages
        run = {"first": number, "last": number, "pages": pages, "way": way, "date": ""}
        commands = [{"name": "handOut", "tab": tab, "texts": texts, "run": run}]
        if meanwhile:
            edit = {"tab": 1 - tab, "page": "bingo-print", "edited": meanwhile, "agrees": True}
            commands.insert(0, {"name": "edit", **edit})
        self.run(*commands)
        book = Book(self.shown[tab]["id"], dealt(texts, number, pages))
        if then_open is not None and not meanwhile:
            self.reload(then_open, is_from_the_menu=True)
            assert self.shown[then_open]["id"] == book.event
        return book

    @rule(lots=st.tuples(st.integers(0, 999), st.integers(0, 999)))
    def call_in_both_tabs_at_once(self, lots):
        draws = [{"do": "draw", "random": f"{lot:x}"} for lot in lots]
        self.run(*({"name": "step", "tab": tab, "action": one} for tab, one in enumerate(draws)))

    @rule(tab=TABS)
    def next_game(self, tab):
        self.act(tab, "game", self.shown[tab]["game"] + 1)

    @rule(tab=TABS, name=st.sampled_from(["undo", "copy"]))
    def use_the_bar(self, tab, name):
        self.run({"name": name, "tab": tab})

    @rule(tab=TABS, is_from_the_menu=st.booleans())
    def reload(self, tab, is_from_the_menu):
        event = None if is_from_the_menu else self.shown[tab]["id"]
        self.run({"name": "load", "tab": tab, "id": event})

    @rule(tab=TABS, book=books, records=st.booleans())
    def call_a_players_top_row_and_check_their_claim(self, tab, book, records):
        self.run({"name": "load", "tab": tab, "id": book.event})
        card = book.cards[self.shown[tab]["game"] % len(book.cards)]
        for square in filter(None, card.rows[0]):
            assert not self.act(tab, "type", square)["refused"]
        claim = self.act(tab, "check", card.number)["parts"]["claim"]
        winners = self.shown[tab]["games"][self.shown[tab]["game"]]["winners"]
        assert "has won" in claim or any(winner["pattern"] == "line" for winner in winners)
        if records and (form := re.search(r'data-value="(.*?)"', claim)):
            assert not self.act(tab, "record", form[1])["refused"]

    @invariant()
    def no_call_is_lost(self):
        for (event, game), calls in self.announced.items():
            assert set(self.stored[event]["games"][game]["calls"]) == calls

    @invariant()
    def each_tab_shows_what_is_stored(self):
        for event in self.shown:
            assert event == self.stored.get(event["id"], event)


def test_a_winning_card_is_accepted_and_no_call_is_lost():
    command = ["node", "tests/bingo/event-driver.mjs"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, **pipes) as node:
        run_state_machine_as_test(
            lambda: Organiser(node), settings=settings(max_examples=20, stateful_step_count=20)
        )
