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


def launch(playwright):
    engine, options = engine_and_options(playwright)
    return engine.launch(**options)


if __name__ == "__main__":
    with sync_playwright() as running:
        print(NAME, launch(running).version)
