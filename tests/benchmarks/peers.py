"""The library against other ways to the same answers, on CPython, with its caches emptied."""

import gc
import math
import subprocess
import sys
from fractions import Fraction
from functools import _lru_cache_wrapper
from statistics import median
from time import perf_counter

import icepool
import numpy as np
from scipy.stats import hypergeom

import pycalc
from tests.bingo.simulate import play_75_ball_lines

_ROOM = """from time import perf_counter
from pycalc import bingo_room
start = perf_counter()
room = bingo_room(cards=1000)
print(perf_counter() - start, room.percentile(50), room.by_call[room.percentile(50)])"""
_GAMES = 4_000


def timed(work, repeats=1):
    start = perf_counter()
    for _ in range(repeats):
        result = work()
    return (perf_counter() - start) / repeats, result


def room():
    """The simulation is scaled to the games that give ±0.001 at 95% for the median call."""
    runs = [subprocess.check_output([sys.executable, "-c", _ROOM]).split() for _ in range(5)]
    call, chance = int(runs[0][1]), float(runs[0][2])
    rng = np.random.default_rng(1)
    seconds, calls = timed(lambda: play_75_ball_lines(rng, games=_GAMES, cards=1_000))
    variance = chance * (1 - chance)
    assert abs((calls.min(axis=1) <= call).mean() - chance) < 4 * math.sqrt(variance / _GAMES)
    needed = 1.96**2 * variance / 0.001**2
    what = f"A line among 1,000 cards; NumPy scaled from {_GAMES:,} games to {needed:,.0f}"
    return what, median(float(run[0]) for run in runs), seconds * needed / _GAMES, 100


def interleaved(ours, theirs, repeats=1):
    """Each side's median time, and its answer. Neither keeps a memo from one run to the next."""
    memos = [thing for thing in gc.get_objects() if isinstance(thing, _lru_cache_wrapper)]
    times, answers = ([], []), [None, None]
    for _ in range(9):
        for side, work in enumerate((ours, theirs)):
            for memo in memos:
                memo.cache_clear()
            seconds, answers[side] = timed(work, repeats)
            times[side].append(seconds)
    return *map(median, times), *answers


def dealt(piles, *hands):
    """icepool's deal, from a deck whose cards are vectors that count each pile."""
    counts = [*piles.values(), 60 - sum(piles.values())]
    vectors = [icepool.Vector(int(a == b) for b in range(len(piles))) for a in range(len(counts))]
    return icepool.Deck(dict(zip(vectors, counts, strict=True))).deal(*hands)


def one_deadline():
    piles = {"Land": 24, "A": 4, "B": 4, "C": 4}

    def theirs():
        hand = dealt(piles, 10).sum()
        return hand.map(lambda n: n[0] >= 3 and n[1] >= 1 and n[2] + n[3] >= 1, star=False)

    return "Four piles, one deadline", piles, "3 Land and A and (B or C)", theirs


def two_deadlines():
    piles = {"Land": 24, "A": 4, "B": 4}

    def theirs():
        @icepool.multiset_function
        def totals(hands):
            return hands[0].sum(), hands[1].sum()

        return totals(dealt(piles, (8, 2))).map(
            lambda early, late: early[0] >= 2 and sum((early + late)[1:]) >= 1, star=True
        )

    return "Three piles, two deadlines", piles, "2 Land by 2 and (A or B)", theirs


def deck(what, piles, want, theirs):
    def ours():
        return pycalc.deck_odds(cards=piles, want=want, turn=4)

    ours(), theirs()  # Imports are not timed.
    *times, chance, die = interleaved(ours, theirs)
    assert chance == Fraction(die.quantity(True), die.denominator())
    return f"{what}; icepool", *times, 3


def everyday():
    *times, ours, theirs = interleaved(
        lambda: pycalc.hypergeometric(population=60, successes=4, draws=7).at_least(1),
        lambda: hypergeom.sf(0, 60, 4, 7),
        repeats=200,
    )
    assert math.isclose(ours, theirs)
    return "One of 4 copies in 7 cards from 60; SciPy", *times, 10


def run():
    yield "Question and peer", "Ours", "Peer", "Times faster", "Aim"
    for what, ours, peer, bar in (
        room(),
        deck(*one_deadline()),
        deck(*two_deadlines()),
        everyday(),
    ):
        aim = f"{bar}" + " (missed)" * (peer / ours < bar)
        yield what, _time(ours), _time(peer), f"{peer / ours:,.1f}", aim


def _time(seconds):
    scale, unit = next(s for s in ((1, "s"), (1e3, "ms"), (1e6, "µs")) if seconds * s[0] >= 1)
    return f"{seconds * scale:.3g} {unit}"
