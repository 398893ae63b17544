"""The same sites, built with Zensical in place of MkDocs."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.reader import DESK, offline_status, visit
from tests.site.test_embedding import BIRTHDAYS, MATERIAL
from tests.support import BASE, ROOT, write_files

pytestmark = pytest.mark.release


def build(project, folder, *flags):
    command = [sys.executable, "-m", "pycalc", "build", folder, "--generator", "zensical", *flags]
    return subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)


def test_our_site_has_every_page_and_its_calculators_and_search_work_offline(
    tmp_path, site, port, new_page
):
    done = build(ROOT, tmp_path, "--site-url", f"http://127.0.0.1:{port}{BASE}")
    assert done.returncode == 0, done.stderr
    pages = [{page.relative_to(one) for page in one.rglob("*.html")} for one in (tmp_path, site)]
    assert pages[0] == pages[1]
    page = new_page(viewport=DESK)  # It fails the test if the security policy blocks anything.
    with Host(port, tmp_path) as host:
        widget = visit(page, f"{host.url}bingo-hits/")
        assert "zensical" in page.locator("meta[name=generator]").get_attribute("content")
        widget.enter(calls=33).answers("calls=33")
        offline_status(page)
    page.locator(".md-nav--primary a[href$='hypergeometric/']").first.click()
    expect(widget.element).to_have_attribute("name", "hypergeometric")
    widget.enter(draws=9).answers("draws=9")
    page.get_by_role("button", name="Search").first.click()
    page.keyboard.type("mulligan")
    expect(page.locator("a[href*='deck-odds/#']:visible").first).to_be_visible()


def test_an_authors_site_has_its_function_and_a_mistake_stops_it_with_a_message(tmp_path, new_page):
    write_files(tmp_path, BIRTHDAYS | {"mkdocs.yml": BIRTHDAYS["mkdocs.yml"] + MATERIAL})
    assert build(tmp_path, "out", "--config-file", "mkdocs.yml").returncode == 0
    with Host(0, tmp_path / "out") as host:
        widget = visit(new_page(), f"{host.url}birthdays/").enter(people=10).reaches()
        expect(widget.value("result")).to_have_text("11.69%")
    write_files(tmp_path, {"docs/wrong.md": "```pycalc\nshared-birthdy\n```"})
    done = build(tmp_path, "out", "--config-file", "mkdocs.yml")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "Did you mean shared-birthday?" in done.stderr
