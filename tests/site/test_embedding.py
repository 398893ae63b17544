"""A teacher's own site, made by following the manual."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.reader import Widget, visit
from tests.support import ROOT, code_blocks


@pytest.mark.parametrize(
    "theme", ["{name: mkdocs, highlightjs: false}", "{name: material, font: false}"]
)
def test_two_calculators_on_a_page_each_keep_their_own_inputs(tmp_path, new_page, theme):
    blocks = dict(code_blocks(ROOT / "docs/manual/embedding.md"))
    (tmp_path / "mkdocs.yml").write_text(f"{blocks['yaml']}theme: {theme}\n", "utf-8")
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/aces.md").write_text(blocks["markdown"], "utf-8")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=tmp_path, check=True)

    with Host(0, tmp_path / "site") as host:
        page = new_page()
        first, second = visit(page, f"{host.url}aces/"), Widget(page, 1)
        expect(page.get_by_text("The chance of an ace in ten cards is 58.66%.")).to_be_visible()
        first.enter(turn=20)
        link = second.enter(calls=30).copied_link()
        assert "turn=20" in link
        assert "second.calls=30" in link
        page.goto(link)
        first.answers("deck=52&copies=4&turn=20")
        second.answers("calls=30")
        assert host.fetches("service-worker") == []
