"""The whole command's time and memory, at ten times a usual size and at each limit."""

from time import perf_counter

from tests.every_tool.limits import LIMITS, TOO_HARD, deck_list, run_capped

TEN_TIMES = {
    "deck of 600": ("draw-by-turn", {"deck": "600", "copies": "40", "turn": "100"}),
    "750 balls": ("bingo-hits", {"balls": "750", "calls": "300", "numbers": "240", "hits": "100"}),
    "750 balls to go": (
        "bingo-to-go",
        {"balls": "750", "calls": "400", "waiting": "30", "within": "50"},
    ),
    "50 by 50 card": ("bingo-cards", {"columns": "50", "per-column": "50", "choices": "150"}),
    "70 draws from 600": (
        "hypergeometric",
        {"population": "600", "successes": "240", "draws": "70"},
    ),
    "2,000 cards": ("bingo-room", {"cards": "2000", "mine": "60"}),
    "300 words": (
        "word-bingo",
        {"words": "300", "players": "280", "prizes": "10", "target": "150"},
    ),
    "deck of 600 for prizes": (
        "pokemon-prizes",
        {"deck": "600", "cards": "A=40, B=60", "basics": "B"},
    ),
    "240 lands": ("mana-base", {"deck": "600", "lands": "80 W, 80 U, 40 WU, 40 WU tapped"}),
    "1,200 cards": ("bingo-night", {"players": "400"}),
    "240 cards": ("bingo-print", {"count": "240"}),
    "card 240": ("bingo-check", {"card": "240"}),
    "1,000 lines": ("deck-odds", {"list": deck_list(1_000), "want": '"Card number 7"'}),
}


def measure(name, inputs, status):
    start = perf_counter()
    done = run_capped(name, inputs)
    assert done.returncode == status, done.stderr
    kilobytes = int(done.stderr.split()[-1])
    return f"{perf_counter() - start:.2f} s", f"{kilobytes / 1000:.0f} MB"


def run():
    yield "Input", "Time", "Memory", "Refusal just past it"
    for what, (name, inputs) in TEN_TIMES.items():
        yield f"{name}. Ten times usual: {what}", *measure(name, inputs, 0), ""
    for what, (name, inputs, change) in LIMITS.items():
        refusal, _ = measure(name, inputs | change, 2)
        yield f"{name}. Limit: {what}", *measure(name, inputs, 0), refusal
    yield "deck-odds. Too many cases", "", "", measure("deck-odds", TOO_HARD, 2)[0]
