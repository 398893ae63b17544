"""Start the browser that `PYCALC_BROWSER` names. Run as a program, it checks that one starts."""

import os
import shutil

from playwright.sync_api import sync_playwright

NAME = os.environ.get("PYCALC_BROWSER", "chromium")


def engine_and_options(playwright):
    """Chromium comes from PATH if it is there, and the others from Playwright."""
    if NAME == "firefox-esr":  # A stock Firefox, driven over WebDriver BiDi.
        return playwright.firefox, {"channel": "moz-firefox", "executable_path": shutil.which(NAME)}
    on_path = NAME == "chromium" and (shutil.which("chromium") or shutil.which("chromium-browser"))
    return playwright[NAME], {"executable_path": on_path or None}


def for_tests(playwright, *, optimising):
    """The engine and options with which a test needs the least work. They do not suit benchmarks.

    Chromium's headless shell has no browser interface to set up for each profile. Its optimising
    compiler spends seconds on each new Python, which pays only if that is then used for long.
    """
    engine, options = engine_and_options(playwright)
    if NAME == "chromium":
        shell = shutil.which("chromium-headless-shell")
        options["executable_path"] = shell or options["executable_path"]
        options["args"] = [] if optimising else ["--js-flags=--liftoff-only"]
    return engine, options


def launch(playwright):
    engine, options = engine_and_options(playwright)
    return engine.launch(**options)


if __name__ == "__main__":
    with sync_playwright() as running:
        print(NAME, launch(running).version)
