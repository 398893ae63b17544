"""A call and a claim among 5,000 cards, and how soon the hall display follows a call."""

from statistics import median
from urllib.parse import urlencode

from tests.browser.host import Host
from tests.browser.launch import launch
from tests.browser.reader import DESK, offline_status, until, visit

_AIM = 0.1  # seconds
_TRIES = 15
_WORDS = urlencode({"words": "\n".join(f"word {number}" for number in range(1_000))})
_GAMES = {
    "75-ball": "game=75&count=5000",
    "90-ball": "game=90&count=5000",
    "1,000 words": f"game=words&count=5000#{_WORDS}",
}
# The windows share no clock but the date's, so that is what they note.
_WATCH = """(selector) => {
    window.changed = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            resolve(Date.now());
        });
        const all = { subtree: true, childList: true, characterData: true };
        observer.observe(document.querySelector(selector), all);
    });
}"""
_CALL = """() => {
    const start = Date.now();
    document.querySelector("[data-do=draw]").click();
    return start;
}"""
_CLAIM = """(number) => {
    const [start, box] = [Date.now(), document.querySelector("[data-box=card]")];
    box.value = number;
    box.form.requestSubmit();
    return start;
}"""


def _watch(page, selector):
    page.evaluate(_WATCH, selector)


def _seconds_since(page, start):
    return (page.evaluate("window.changed") - start) / 1000


def _one_round(page, hall, card):
    """The seconds for a call, for the hall to show it, and for a claim."""
    _watch(page, "[data-part=latest]")
    _watch(hall, "pycalc-hall")
    start = page.evaluate(_CALL)
    call, shown = _seconds_since(page, start), _seconds_since(hall, start)
    page.wait_for_timeout(300)
    _watch(page, "[data-part=claim]")
    claim = _seconds_since(page, page.evaluate(_CLAIM, card))
    page.wait_for_timeout(300)
    return call, shown, claim


def _cell(times):
    return f"{median(times):.3f} s (slowest {max(times):.3f} s)"


def run(playwright, port, site):
    yield "Among 5,000 cards", "A call", "The hall shows it", "A claim", "Aim"
    with Host(port, site) as host, launch(playwright) as browser:
        page = browser.new_context(viewport=DESK).new_page()
        visit(page, host.url)
        offline_status(page)
        for name, query in _GAMES.items():
            visit(page, f"{host.url}bingo-caller/?{query}")
            caller = page.locator("pycalc-caller[data-state=ready]")
            with page.context.expect_page() as opened:
                caller.get_by_role("button", name="Open the hall display").click()
            hall = opened.value
            hall.locator(".pc-hall").wait_for()
            caller.get_by_role("button", name="Next call").click()
            # The chance appears once the cards have been dealt, before anyone could have won.
            until(page, "document.querySelector('[data-part=chance]').textContent")
            rounds = [_one_round(page, hall, 5_000 - n) for n in range(_TRIES)]
            columns = [*zip(*rounds, strict=True)]
            is_missed = max(map(median, columns)) > _AIM
            yield name, *map(_cell, columns), f"{_AIM} s" + " (missed)" * is_missed
            hall.close()
