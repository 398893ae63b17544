"""The heaviest inputs that we know at each limit, and the same inputs just past it."""

_PILES = ", ".join(f"P{n}=3" for n in range(17))
_SHAPES = "X..../XX.../...X./...X./.XX..|XXX../.X.../...../X...X/..X..|heart"


def _want(terms):
    return " and ".join(f"(P{n} by {n % 3 + 1} or P{n + 1})" for n in range(0, terms, 2))


def _shape(number):
    cells = f"{number:06b}".replace("0", ".").replace("1", "X")
    return f"{cells[:3]}../X.X../{cells[3:]}../...../.....:turns:slides"


def _list(lines):
    return "".join(f"1 Card number {n} (ZZA) {n % 300}\n" for n in range(lines))


# calculator, inputs at the limit, and the change that goes past it
LIMITS = {
    "deck of 20,000": ("draw-by-turn", {"deck": "20000", "copies": "10000", "turn": "5000"}, {"deck": "20001"}),
    "2,000 balls": ("bingo-hits", {"balls": "2000", "calls": "1000", "numbers": "1000", "hits": "500"}, {"balls": "2001"}),
    "2,000 balls to go": ("bingo-to-go", {"balls": "2000", "calls": "0", "waiting": "1000", "needed": "500", "within": "1000"}, {"balls": "2001"}),
    "100 by 100 card": ("bingo-cards", {"columns": "100", "per-column": "100", "choices": "1000"}, {"columns": "101"}),
    "15,000 draws from 10^12": (
        "hypergeometric",
        {"population": "1e12", "successes": "5e11", "draws": "15000", "hits": "7500"},
        {"draws": "15001"},
    ),
    "60 sliding shapes": (
        "bingo-pattern",
        {"pattern": "|".join(map(_shape, range(60)))},
        {"pattern": "|".join(["line"] * 61)},
    ),
    "1,000,000 cards, no symmetry": ("bingo-room", {"cards": "1000000", "mine": "2", "calls": "70", "pattern": _SHAPES}, {"cards": "1000001"}),
    "100,000 tickets": ("bingo-room", {"game": "90", "cards": "100000"}, {"cards": "100001"}),
    "1,000 words": ("word-bingo", {"words": "1000", "players": "10000", "prizes": "100", "target": "1000"}, {"words": "1001"}),
    "16 terms": ("deck-odds", {"cards": _PILES, "want": _want(16), "turn": "6", "mulligans": "1"}, {"want": f"{_want(16)} and P16"}),
    "5,000 lines": ("deck-odds", {"list": _list(5_000), "want": '"Card number 7"'}, {"list": _list(5_001)}),
}
