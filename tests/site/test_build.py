import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from markdown import markdown

from pycalc import InputError
from pycalc.site.cache import digest, npm_packages
from pycalc.site.commands import BuildError, build
from tests.support import BASE, write_files


def test_a_folder_that_pycalc_did_not_write_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match="new or empty folder"):
        build(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): digest(path.read_bytes()) for path in files}


@pytest.mark.release
def test_a_rebuild_is_repeatable_and_removes_only_its_own_files(tmp_path, site, port):
    """This build has a cache of its own, so it compiles and answers everything again."""
    folder = shutil.copytree(site, tmp_path / "site")
    write_files(folder, {"CNAME": "mine", "old-page/index.html": "from an earlier build"})
    with (folder / ".pycalc-files").open("a") as receipt:
        receipt.write("\nold-page/index.html")
    downloads = npm_packages().parent  # Only these are shared, as they are locked by their hashes.
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / downloads.name).symlink_to(downloads)
    url = f"http://127.0.0.1:{port}{BASE}"
    done = subprocess.run(
        [sys.executable, "-m", "pycalc", "build", folder, "--site-url", url],
        env=os.environ | {"PYCALC_CACHE": str(tmp_path / "cache")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert "compiling Python" in done.stderr
    assert "answering the examples" in done.stderr
    assert not (folder / "old-page").exists()
    assert contents(folder) == contents(site) | {Path("CNAME"): digest(b"mine")}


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
        ("[[= bingo-hits mean / draw-by-turn?turn=0 chance]]", "divides by chance, which is 0"),
        ("[[= bingo-hits mean odds]]", "odds needs a chance"),
        ("[[= hypergeometric standard_deviation fraction]]", "fraction needs an exact number"),
        ("[[= bingo-caller chance]]", "works only on a page"),
        ("```pycalc\nlibrary: nope\n```", "must be functions or classes"),
        ("```pycalc\nfields: nope\n```", "does not exist"),
        ("```pycon run\n>>> hypergeometric\n```", "fails with Line 1: NameError"),
    ],
)
def test_a_mistake_in_a_page_stops_the_build_with_a_message(text, message):
    with pytest.raises(BuildError, match=message):
        markdown(text, extensions=["pycalc.site.extension"])


def block(name, indent=0):
    return textwrap.indent(f"```pycalc\n{name}\n```", " " * indent)


def rendered(text):
    return markdown(
        text, extensions=["pycalc.site.extension", "admonition", "pymdownx.superfences"]
    )


@pytest.mark.parametrize(
    "text",
    [
        f"<!--\n{block('nope')}\n-->",
        f"Some words <!-- and a note\n\n{block('nope')}\n\nthat ends here -->",
        f"Write this:\n\n{block('nope', 4)}",
        f"!!! note\n\n    Write this:\n\n{block('nope', 8)}",
        f"- An item\n\nAfter the list:\n\n{block('nope', 4)}",
        f"````\n{block('nope')}\n````",
        "Words <!-- [[= nope chance]] --> and more.",
    ],
)
def test_a_block_that_is_only_shown_or_is_hidden_does_not_run(text):
    assert "nope" in rendered(text)


@pytest.mark.parametrize(
    "text",
    [
        f"<!-- A note. -->\n\n{block('draw-by-turn')}",
        f"Type <!-- to open a comment.\n\n{block('draw-by-turn')}",
        f"A comment starts with `<!--`.\n\n{block('draw-by-turn')}",
        f"!!! note\n\n    Try it:\n\n{block('draw-by-turn', 4)}",
        f"1. Try it,\n   like this:\n\n{block('draw-by-turn', 4)}",
    ],
)
def test_a_block_in_a_note_or_a_list_or_after_a_comment_runs(text):
    assert '<pycalc-calculator name="draw-by-turn"' in rendered(text)
