"""What a reader does on a page, and what the tests expect them to see."""

import os
import re
import time
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from pycalc.framework.tool import read_query
from tests.support import report

PHONE = {"width": 360, "height": 740}
DESK = {"width": 1280, "height": 800}
PATIENCE_MS = int(os.environ.get("PYCALC_PATIENCE_MS", "90000"))  # Only a failure waits this long.
PYTHON = """(await import(
    new URL("python.js", document.querySelector("script[src$='main.js']").src)
)).python"""

# What a reader does to reach a field that is folded away, or that an editor stands in for.
_REVEAL = """(control) => {
    control.closest("details")?.setAttribute("open", "");
    if (control.closest(".pc-as-text")) control.closest("[data-field]").dataset.asText = "";
}"""
# A paste is one event. Playwright's `fill` makes one for each line, and it selects before it types,
# so a field that is following an earlier one can change in between.
_PASTE = """(box, text) => {
    box.focus();
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
}"""
# Until the theme has its sitemap, a click would load the page afresh. Holding the browser back
# leaves the click to the theme, which takes it up when it is ready.
_FOLLOW = """(link) => {
    addEventListener("click", (event) => event.preventDefault(), { once: true });
    link.click();
}"""
GLANCE = "[data-part=glance] :is(.pc-plot, table)"  # the chart, or the table that stands for it


class Widget:
    """A calculator on a page."""

    def __init__(self, page, place=0):
        self.page = page
        self.element = page.locator("pycalc-calculator").nth(place)
        self.kept = self.element.locator(".pc-kept")
        self.status = self.element.locator("[data-part=status]")

    def field(self, name):
        return self.element.locator(f'[name="{name}"]')

    def editor(self, name):
        return self.element.locator(f'[data-field="{name}"] .pc-editor')

    def error(self, name):
        return self.element.locator(f'[data-field="{name}"] .pc-error')

    def value(self, name):
        return self.element.locator(f'[data-value="{name}"]')

    def button(self, label):
        return self.element.get_by_role("button", name=label, exact=True)

    def enter(self, **texts):
        for name, text in texts.items():
            control = self.field(name.replace("_", "-"))
            control.evaluate(_REVEAL)
            if control.evaluate("control => control.matches('select')"):
                control.select_option(str(text))
            elif "\n" in str(text) or len(texts) > 1:
                control.evaluate(_PASTE, str(text))
            else:
                control.fill(str(text))
        return self

    def reaches(self, state="ready"):
        wanted = self.element.and_(self.page.locator(f"[data-state={state}]"))
        # Playwright's own waits look less and less often, which costs half a second each.
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            with suppress(Error):  # The page may be reloading.
                if wanted.count():
                    return self
            self.page.wait_for_timeout(25)
        raise AssertionError(f"Never {state}: {self.element.inner_text()}")

    def tab(self, title):
        self.element.get_by_role("tab", name=title).click()
        return self.element.locator(".pc-open")

    def unfold(self, title):
        self.element.locator(".pc-more > summary").filter(has_text=re.compile(f"^{title}")).click()
        return self

    def values(self):
        return self.element.locator("[data-value]").evaluate_all(
            "all => Object.fromEntries(all.map((one) => [one.dataset.value, one.textContent]))"
        )

    def answers(self, inputs):
        """Expect every value and the sentence that CPython gives for these inputs."""
        wanted = report(self.reaches().element.get_attribute("name"), inputs)
        values = {name: value.text for name, value in wanted.values.items() if value.listed}
        # A deck page that is ready answers again when its catalogue comes.
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while (shown := self.values()) != values and time.monotonic() < deadline:
            self.page.wait_for_timeout(25)
        assert shown == values
        assert self.element.locator(".pc-sentence").text_content() == wanted.answer

    def answers_preset(self, query):
        """The same for a preset. A bingo event's example gets a set of its own."""
        inputs = read_query(query)
        if self.element.get_attribute("name") == "bingo-print":
            expect(self.field("set")).not_to_have_value(inputs["set"])
            inputs["set"] = self.field("set").input_value()
        self.answers(inputs)

    def copied_link(self):
        self.page.evaluate("""() => {
            window.copied = null;
            navigator.clipboard.writeText = async (text) => { window.copied = text };
        }""")
        self.element.locator("[data-action=link]").click()
        until(self.page, "window.copied")
        return self.page.evaluate("window.copied")


def visit(page, url):
    page.goto(url, wait_until="domcontentloaded")
    return Widget(page)


class Visit:
    """One page that goes from address to address as a reader's does, keeping its Python."""

    RESTING_PLACE = "manual/hosting/"
    _GO = f"""(href) => {{
        document.querySelector("main article").dataset.left = "";
        const link = Object.assign(document.createElement("a"), {{ href }});
        ({_FOLLOW})(document.body.appendChild(link));
        link.remove();
    }}"""
    # The count of changes stays, or the next change would wait for it. See shared-storage.js.
    _FORGET = """async () => {
        const isWriting = ({ mode, name }) => mode === "exclusive" && name.endsWith("-revision");
        while (Object.values(await navigator.locks.query()).flat().some(isWriting));
        for (const key of Object.keys(localStorage)) {
            if (!key.endsWith("-revision")) localStorage.removeItem(key);
        }
    }"""

    def __init__(self, page, url):
        self.page, self.url = page, url

    def _go(self, path):
        self.page.evaluate(self._GO, self.url + path)
        until(self.page, "Boolean(document.querySelector('main article:not([data-left])'))")

    def _rest(self):
        if self.RESTING_PLACE not in self.page.url:
            self._go(self.RESTING_PLACE)

    def reset(self):
        for other in self.page.context.pages[1:]:
            other.close()
        self.page.emulate_media(
            media="screen", color_scheme="light", reduced_motion="no-preference"
        )
        self.page.set_viewport_size(PHONE)
        self._rest()
        self.page.evaluate(self._FORGET)

    def open(self, path):
        """Arrive at an address from another page."""
        if urlsplit(self.page.url).path == urlsplit(self.url + path).path:
            self._rest()
        if self.page.url != self.url + path or path != self.RESTING_PLACE:
            self._go(path)
        return Widget(self.page)

    def stored(self):
        """The reader's work in the browser's storage, by key."""
        every = self.page.evaluate("({ ...localStorage })")
        ours = (key for key in every if key.startswith("pycalc:"))
        return {key: every[key] for key in ours if not key.endswith("-revision")}


def follow(page, path):
    """Go to another page by its link in the menu, with no full load."""
    page.evaluate(
        f"""(path) => ({_FOLLOW})([...document.querySelectorAll(".md-nav--primary a")]
            .find((link) => link.pathname.endsWith(`/${{path}}/`) && !link.hash))""",
        path,
    )
    expect(page.locator(f'pycalc-calculator[name="{path}"]')).to_be_attached()
    return Widget(page)


def python_workers(page):
    return [worker for worker in page.workers if worker.url.startswith("blob:")]


def assert_one_python(page):
    """A worker that was stopped in the middle of its work takes about two seconds to close."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while len(python_workers(page)) != 1 and time.monotonic() < deadline:
        page.wait_for_timeout(25)
    assert len(python_workers(page)) == 1


def in_python(page, code):
    return python_workers(page)[-1].evaluate("(code) => pyodide.runPython(code)", code)


def offline_status(page, status="ready"):
    page.locator(f"html[data-offline={status}]").wait_for(state="attached")


def until(page, expression):
    """Wait for an expression. Playwright's own wait needs `eval` and real timers in the page."""
    for _ in range(PATIENCE_MS // 25):
        with suppress(Error):  # The page may be loading.
            if page.evaluate(expression):
                return
        page.wait_for_timeout(25)
    raise AssertionError(f"Never true: {expression}")
