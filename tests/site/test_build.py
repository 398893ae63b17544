import shutil
import subprocess
import sys

import pytest
from markdown import markdown

from pycalc import InputError
from pycalc.site.commands import BuildError, build


def test_a_folder_that_pycalc_did_not_write_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="new or empty folder"):
        build(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_rebuild_is_repeatable_and_removes_only_its_own_files(tmp_path, site, next_site, port):
    folder = shutil.copytree(next_site, tmp_path / "site")
    (folder / "CNAME").write_text("mine")
    build(folder, f"http://127.0.0.1:{port}/any-name/")
    assert not (folder / "sweepstake").exists()
    assert (folder / "CNAME").read_text() == "mine"
    runtime = "assets/runtime/**/*"
    assert {p.name for p in folder.glob(runtime)} == {p.name for p in site.glob(runtime)}


def test_the_extension_needs_only_markdown():
    program = """import sys
sys.modules.update(mkdocs=None, material=None)  # Importing either now fails.
from markdown import markdown
print(markdown(sys.argv[1], extensions=["pycalc.site.extension"]))"""
    page = "[[= draw-by-turn?deck=4&turn=1 chance]]\n\n```pycalc\nbingo-hits\n```"
    html = subprocess.check_output([sys.executable, "-c", program, page], text=True)
    assert html.startswith("<p>25.00%</p>")
    assert '<pycalc-calculator name="bingo-hits"' in html


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```pycalc\nbingo-hit\n```", "Did you mean bingo-hits"),
        ("```pycalc\nbingo-hits?calls=76\n```", "not 76"),
        ("[[= bingo-hits chance]]", "is not one of: exactly"),
    ],
)
def test_a_mistake_in_a_page_stops_the_build_with_a_message(text, message):
    with pytest.raises(BuildError, match=message):
        markdown(text, extensions=["pycalc.site.extension"])
