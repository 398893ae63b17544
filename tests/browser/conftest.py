import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.host import Host
from tests.browser.launch import launch
from tests.browser.reader import PATIENCE_MS, PHONE, offline_status, visit

expect.set_options(timeout=PATIENCE_MS)
_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => {
    reportError(new Error(`${event.violatedDirective} blocked ${event.blockedURI}`));
});"""


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def host(port, site):
    with Host(port, site) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens a phone with an empty profile. No page may throw, break its policy or leave home."""
    contexts, faults = [], []

    def note_stranger(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:")):
            faults.append(f"requested {request.url}")

    def new_page(*, may_throw=False, **options):
        context = browser.new_context(**{"viewport": PHONE} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_VIOLATIONS)
        context.on("request", note_stranger)
        if not may_throw:
            context.on("weberror", lambda thrown: faults.append(str(thrown.error)))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(host, new_page):
    return new_page()


@pytest.fixture
def offline_page(host, page):
    """A page after one visit to the home page, with the server then stopped."""
    visit(page, host.url)
    offline_status(page)
    host.stop()
    return page
