"""Pages that stand alone, of which a card on a phone is one."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from pycalc.site import standalone
from pycalc.site.assets import PACKAGE
from pycalc.site.cache import BuildError
from tests.browser.host import Host
from tests.browser.reader import offline_status, until, visit
from tests.site.test_embedding import PLAIN_THEME, built
from tests.support import ROOT

SAMPLE = json.loads((ROOT / "tests/released/phone-links-v1.json").read_text("utf-8"))[0]
CARD = f"bingo-play/{SAMPLE['text']}"


def publish(folder):
    for path, data in standalone.standalone_files(["bingo"], {}).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def test_only_a_site_that_uses_the_subject_has_its_page():
    assert standalone.standalone_files(["basics", "decks"], {}) == {}
    assert "bingo-play/index.html" in standalone.standalone_files(["bingo"], {})


def test_an_authors_page_is_never_overwritten():
    with pytest.raises(BuildError, match="needs the address bingo-play/"):
        standalone.standalone_files(["bingo"], {"bingo-play/index.html": b"mine"})


def test_other_pages_load_neither_its_files_nor_the_qr_library_but_the_site_stores_them(site):
    home, stored = (
        (site / name).read_text("utf-8") for name in ("index.html", "service-worker.js")
    )
    for part in ("standalone/", "lean-qr"):
        assert (part in home, part in stored) == (False, True)
    assert "bingo-play" not in (site / "sitemap.xml").read_text("utf-8")


def test_a_stored_page_updates_itself_and_keeps_its_marks(tmp_path, monkeypatch, new_page):
    old = publish(tmp_path / "old")
    package = shutil.copytree(PACKAGE, tmp_path / "pycalc", ignore=shutil.ignore_patterns("*.py*"))
    script = next(package.rglob("play.js"))
    script.write_text(script.read_text("utf-8") + "window.isNew = true;", "utf-8")
    monkeypatch.setattr(standalone, "PACKAGE", package)
    page = new_page()
    with Host(0, old) as host:
        page.goto(host.url + CARD)
        page.locator("[data-cell]").first.click()
        offline_status(page)
        page.evaluate(
            "navigator.serviceWorker.oncontrollerchange = () => { window.isUpdated = 1 }; 0"
        )
        host.deploy(publish(tmp_path / "new"))
        page.evaluate("dispatchEvent(new Event('online'))")
        until(page, "window.isUpdated")
    page.reload()
    assert page.evaluate("window.isNew")
    expect(page.locator("[aria-pressed=true]")).to_have_count(1)


@pytest.mark.release
def test_its_service_worker_lives_beside_the_sites(host, page):
    page.goto(host.url + CARD)
    offline_status(page)
    visit(page, f"{host.url}manual/offline/")
    offline_status(page)
    host.stop()
    page.evaluate(
        """(href) => {
            window.isSamePage = true;
            document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
        }""",
        host.url + CARD,
    )
    expect(page.locator("[data-cell]")).to_have_count(25)
    assert not page.evaluate("window.isSamePage")  # Instant navigation has left the link alone.
    assert page.evaluate("navigator.serviceWorker.controller.scriptURL") == (
        f"{host.url}bingo-play/service-worker.js"
    )
    visit(page, f"{host.url}bingo-hits/").enter(calls=33).answers("calls=33")


@pytest.mark.release
def test_an_authors_site_has_the_page_even_if_the_site_is_not_stored(tmp_path, new_page):
    config = f"site_name: Club\nplugins: [pycalc]\n{PLAIN_THEME}"
    site = built(tmp_path, {"mkdocs.yml": config, "docs/index.md": "```pycalc\nbingo-print\n```"})
    page = new_page()
    with Host(0, site) as host:
        page.goto(host.url + CARD)
        offline_status(page)
    page.reload()
    expect(page.locator("[data-cell]")).to_have_count(25)
