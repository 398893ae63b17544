"""When loading or computing goes wrong, the reader gets a plain message and a way on."""

from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.launch import NAME
from tests.browser.reader import (
    PYTHON,
    assert_one_python,
    follow,
    in_python,
    offline_status,
    python_workers,
    until,
    visit,
)

INPUTS = {"deck": "40", "copies": "3", "turn": "5"}
FILES = {
    "wasm": r"\.wasm",
    "pycalc": r"/pycalc\.\w+\.bin",
    "engine": r"asm\.mjs",
    "interpreter": r"interpreter\.mjs",
    "pyscript": r"/core-",
}
# Each of these fails by a different route. downloads.test.mjs tries every fault on
# every file that we download ourselves, which needs no browser.
FAULTS = [
    ("pyscript", 404, "could not be fetched"),  # The page cannot import a module.
    ("interpreter", 404, "could not start"),  # The worker cannot import our loader.
    ("engine", 404, "could not be fetched"),  # Our loader cannot import Pyodide.
    ("engine", "cut", "could not be fetched"),
    ("wasm", "damage", "arrived damaged"),  # The browser's cache keeps the damaged file.
    ("pycalc", 404, "could not be fetched"),  # Python has begun to start.
]


def assert_retry_works(host, widget):
    widget.reaches("failed")
    expect(widget.status).to_contain_text("The calculator did not load")
    expect(widget.status).to_contain_text("The result shown is for other inputs")
    host.mend()
    widget.button("Retry").click()
    widget.answers(INPUTS)


@pytest.mark.parametrize(("file", "fault", "problem"), FAULTS)
@pytest.mark.release
def test_a_runtime_file_that_fails_can_be_retried(host, new_page, file, fault, problem):
    host.faults[FILES[file]] = fault
    page = new_page(may_throw=True)  # Pyodide and PyScript do
    widget = visit(page, f"{host.url}draw-by-turn/").enter(**INPUTS).reaches("failed")
    expect(widget.status).to_contain_text(problem)
    assert_retry_works(host, widget)
    offline_status(page)


@pytest.mark.parametrize("file", ["wasm", "pyscript"])
@pytest.mark.release
def test_a_download_that_stalls_is_given_up_and_can_be_retried(host, new_page, file):
    host.faults[FILES[file]] = "stall"
    page = new_page(may_throw=True)
    page.clock.install()
    widget = visit(page, f"{host.url}draw-by-turn/").enter(**INPUTS)
    expect(widget.status).to_contain_text("Loading… The result shown is for other inputs.")
    if file == "wasm":
        until(page, "document.querySelector('.pc-status progress').value > 0")
    # The time limit starts when Python begins to load, which may be after the page says so.
    until(page, f"(async () => {PYTHON}.state === 'loading')()")
    page.clock.fast_forward(21_000)
    expect(widget.status).to_contain_text("stalled")
    assert_retry_works(host, widget)


def test_a_retry_after_a_deployment_loads_the_new_version(host, next_site, new_page):
    host.faults["wasm"] = 500
    widget = visit(new_page(may_throw=True), f"{host.url}draw-by-turn/").enter(**INPUTS)
    widget.reaches("failed")
    host.deploy(next_site)
    assert_retry_works(host, widget)


def test_a_worker_that_dies_or_is_stuck_is_replaced_offline(host, offline_page):
    page = offline_page
    page.clock.install()
    widget = visit(page, f"{host.url}draw-by-turn/").reaches()
    with page.expect_worker():
        python_workers(page)[-1].evaluate("setTimeout(close)")
        widget.enter(**INPUTS | {"turn": "6"})
    widget.answers(INPUTS | {"turn": "6"})

    python_workers(page)[-1].evaluate("setTimeout(() => { for (;;); })")
    widget.enter(**INPUTS).reaches("busy")
    expect(widget.status).to_contain_text("The result shown is for other inputs")
    with page.expect_worker():
        page.clock.fast_forward(31_000)
    widget.answers(INPUTS)


def test_a_python_exception_gives_details_and_the_next_input_works(warm):
    widget = warm.open("draw-by-turn/").enter(**INPUTS).reaches()
    plant_a_bug = """
from pycalc.browser import worker
real = worker.as_html
def once(nodes):
    worker.as_html = real
    return 1 / 0
worker.as_html = once"""
    in_python(warm.page, plant_a_bug)
    widget.enter(turn=6).reaches("failed")
    expect(widget.status).to_contain_text("something went wrong")
    expect(widget.status).to_contain_text("The result shown is for other inputs")
    widget.element.get_by_text("Details", exact=True).click()
    expect(widget.element.locator("[data-part=fault] pre")).to_contain_text("ZeroDivisionError")
    expect(widget.button("Copy details")).to_be_visible()
    expect(widget.element).not_to_contain_text("Traceback")
    widget.enter(turn=7).answers(INPUTS | {"turn": "7"})
    expect(widget.element.locator("[data-part=fault] pre")).to_be_hidden()


@pytest.mark.skipif(NAME != "chromium", reason="asks Chromium itself")
@pytest.mark.release
def test_many_edits_and_page_changes_leave_one_worker_and_no_growth(host, page):
    widget = visit(page, f"{host.url}bingo-hits/").reaches()
    session = page.context.new_cdp_session(page)
    edit = """async ([field, count]) => {
        for (let edit = 1; edit <= count; edit++) {
            field.value = 24 + (edit % 50);
            field.dispatchEvent(new Event("input", { bubbles: true }));
            await new Promise((resolve) => setTimeout(resolve, edit % 4 ? 0 : 20));
        }
    }"""

    def use(edits, changes):
        for name in ["draw-by-turn", "bingo-hits"] * (changes // 2):
            follow(page, name).reaches()
        page.evaluate(f"({edit})([document.querySelector('[name=calls]'), {edits}])")
        widget.answers({"calls": str(24 + edits % 50)})
        session.send("HeapProfiler.collectGarbage")
        return {
            "nodes": session.send("Memory.getDOMCounters")["nodes"],
            "listeners": session.send("Memory.getDOMCounters")["jsEventListeners"],
            "objects": in_python(page, "import gc; gc.collect(); len(gc.get_objects())"),
            "heap": python_workers(page)[-1].evaluate("pyodide._module.HEAP8.length"),
        }

    before, after = use(edits=57, changes=4), use(edits=207, changes=50)
    assert_one_python(page)
    # Material keeps a listener on each of a page's two sidebars. A whole page is 2,500 nodes.
    themes_own = {"listeners": 2 * 50, "nodes": 15 * 50}
    for name, was in before.items():
        assert 0 < after[name] - themes_own.get(name, 0) <= 1.1 * was, name


@pytest.mark.parametrize(
    ("lack", "advice"), [("DecompressionStream", "too old"), ("WebAssembly", "turned off")]
)
def test_a_browser_that_cannot_run_python_is_told_why(host, page, lack, advice):
    page.add_init_script(f"delete globalThis.{lack}")
    widget = visit(page, f"{host.url}draw-by-turn/").reaches("failed")
    expect(widget.status).to_contain_text(advice)
    expect(widget.button("Retry")).to_be_hidden()
    expect(widget.value("chance")).to_have_text("19.23%")
    assert host.fetches("wasm") == []


def test_a_browser_that_cannot_compile_python_is_told_that_it_is_too_old(host, site, new_page):
    """The file arrives whole and with the right hash, but is in a later version of WebAssembly."""
    wasm = next(site.rglob("*.wasm")).read_bytes()
    future_wasm = wasm[:4] + b"\x02" + wasm[5:]
    old_hash, new_hash = (sha256(body).hexdigest().encode() for body in (wasm, future_wasm))
    host.faults[FILES["wasm"]] = lambda _: future_wasm
    host.faults[r"/settings\.js"] = lambda body: body.replace(old_hash, new_hash)
    widget = visit(new_page(may_throw=True), f"{host.url}draw-by-turn/").reaches("failed")
    expect(widget.status).to_contain_text("this browser is too old")


def test_an_archive_is_fetched_when_it_is_first_added_and_never_again(host, page):
    page.add_init_script("delete Navigator.prototype.serviceWorker")  # It would fetch them all.
    visit(page, f"{host.url}bingo-hits/").reaches()
    is_whole = "from zipimport import zipimporter; bool(zipimporter('/decks.zip'))"
    assert host.fetches(r"/decks\.") == []
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    for name in ("bingo", "decks", "decks"):
        python_workers(page)[-1].evaluate("(name) => addArchive(name)", name)
    assert in_python(page, is_whole)
    assert [url.split("/")[-1].split(".")[0] for url in requests if url.endswith(".bin")] == [
        "decks"
    ]


APPLE = {
    "iPhone": {"userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X)"},
    "iPad": {"platform": "MacIntel", "maxTouchPoints": 5},
    "Mac": {"platform": "MacIntel", "maxTouchPoints": 0},
}
# Where CPython keeps the address of its wasm-gc trampoline, which is 0 if it has none.
TRAMPOLINE = """() => {
    const { HEAP32, __PyRuntime, __PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET } = pyodide._module;
    return HEAP32[(__PyRuntime + HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4];
}"""


@pytest.mark.parametrize("device", APPLE)
@pytest.mark.release
def test_wasm_gc_is_off_on_iphones_and_ipads(host, page, device):
    """If a new Pyodide breaks this, find how it now uses wasm-gc, and mend `refuseWasmGc`."""
    for name, value in APPLE[device].items():
        page.add_init_script(f"Object.defineProperty(navigator, '{name}', {{ value: {value!r} }})")
    visit(page, f"{host.url}draw-by-turn/").enter(**INPUTS).answers(INPUTS)
    address = python_workers(page)[-1].evaluate(TRAMPOLINE)
    assert address > 0 if device == "Mac" else address == 0
