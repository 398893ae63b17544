"""From typing the size of a run of books to the print dialog, once Python is ready."""

from tests.benchmarks.answers import TIME
from tests.browser.host import Host
from tests.browser.launch import launch
from tests.browser.reader import DESK, offline_status, python_workers, visit

# The page has done its part when it calls `print`. The browser's preview of the pages comes later.
PRINT = """async () => {
    const start = performance.now();
    await new Promise((resolve) => {
        window.print = resolve;
        document.querySelector("[data-action=print-sheets]").click();
    });
    const cards = document.querySelectorAll("body > .pc-sheets .pc-card").length;
    return [(performance.now() - start) / 1000, cards];
}"""
PAGES = 10
GUIDE = 5  # seconds
# The game, and the cards on each page of 200 books. Each starts from a new Python.
CASES = {"200 books of ten 75-ball cards": ("75", 200), "200 books of ten strips": ("90", 1_200)}


def run(playwright, port, site):
    yield "Run", "Dealing", "Writing the sheets", "To the print dialog", "Guide", "Worker's memory"
    with Host(port, site) as host, launch(playwright) as browser:
        page = browser.new_page(viewport=DESK)
        visit(page, host.url)
        offline_status(page)
        for what, (game, count) in CASES.items():
            visit(page, f"{host.url}bingo-print/?game={game}&count=6&set=B{game}").reaches()
            page.wait_for_timeout(1_000)
            _, dealing = page.evaluate(TIME, [None, {"count": count, "pages": PAGES}])
            writing, cards = page.evaluate(PRINT)
            assert cards == count * PAGES
            heap = python_workers(page)[-1].evaluate("pyodide._module.HEAP8.length")
            whole = dealing + writing
            times = (f"{seconds:.2f} s" for seconds in (dealing, writing, whole))
            verdict = " (missed)" if whole > GUIDE else ""
            yield what, *times, f"{GUIDE} s{verdict}", f"{heap / 1e6:.0f} MB"
