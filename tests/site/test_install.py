"""Installing outside the checkout, into a clean environment, as the manual says."""

import json
import os
import re
import shutil
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.release


def run(*command, cwd, status=0, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that what is not committed is tested too."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("pycalc", "docs"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "mkdocs.yml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "Test"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory, repository):
    """A folder with pycalc in its `env`, and the URL that it came from."""
    folder = tmp_path_factory.mktemp("user")
    url = f"git+file://localhost{repository}"  # pip 23 refuses `name @ URL` with no host.
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", folder, cwd=repository)
        url = next(folder.glob("*.whl")).as_uri()
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    install(folder, f"pycalc @ {url}")
    return folder, url


def install(folder, requirement):
    pip = [sys.executable, "-m", "pip", "--python", "env", "install", "--no-compile"]
    run(*pip, "--constraint", ROOT / ".ci/constraints.txt", requirement, cwd=folder)


def test_a_plain_install_is_a_typed_library_and_a_command_and_the_extra_builds_the_site(installed):
    folder, url = installed
    packages = next(folder.glob("env/lib/*/site-packages"))
    assert {path.name.split("-")[0] for path in packages.glob("*.dist-info")} == {
        "pycalc",
        "charset_normalizer",
    }
    assert (packages / "pycalc/py.typed").exists()
    program = "import pycalc; print(pycalc.draw_by_turn(deck=52, turn=10))"
    assert run("env/bin/python", "-c", program, cwd=folder).stdout == "5/26\n"
    answer = run("env/bin/pycalc", "draw-by-turn", "--deck=52", "--turn=10", "--json", cwd=folder)
    assert json.loads(answer.stdout)["values"]["chance"]["exact"] == "5/26"
    (folder / "deck.txt").write_text("20 Forest\n4 Breeding Pool\n36 Bear")
    assert (
        "With 24 lands" in run("env/bin/pycalc", "mana-base", "--list=deck.txt", cwd=folder).stdout
    )
    (folder / "mine.py").write_text("import pycalc\n@pycalc.calculator\ndef six(): return 6")
    assert run("env/bin/pycalc", "run", "mine.py", cwd=folder).stdout.startswith("Six: 6.")
    assert "bingo-room" in run("env/bin/pycalc", "--help", cwd=folder).stdout
    assert "@page" in run("env/bin/pycalc", "bingo-print", "--html", cwd=folder).stdout
    assert "[site]" in run("env/bin/pycalc", "build", "out", cwd=folder, status=1).stderr

    install(folder, f"pycalc[site] @ {url}")
    empty = {"PYCALC_CACHE": str(folder / "cache")}
    no_node = run("env/bin/pycalc", "build", "out", cwd=folder, status=1, PATH="", **empty)
    assert "needs Node.js" in no_node.stderr
    assert not (folder / "out").exists()
    # Serving builds too, so each way of installing needs to try only one of the two commands.
    if url.endswith(".whl"):
        assert_builds(folder, empty)
    else:
        assert_serves(folder)


def assert_builds(folder, cache):
    site_url = "--site-url=https://example.org/odds/"
    built = run("env/bin/pycalc", "build", "out", site_url, cwd=folder, **cache)
    assert "fetching Pyodide" in built.stderr
    assert "https://example.org/odds/deck-odds/" in (folder / "out/sitemap.xml").read_text()


def assert_serves(folder):
    command = ["env/bin/pycalc", "serve", "--port=0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stdout.readline())[0]
            fetch = build_opener(ProxyHandler({})).open
            assert b'<pycalc-calculator name="deck-odds"' in fetch(f"{address}deck-odds").read()
            stored = fetch(f"{address}service-worker.js").read().decode()
            wasm = re.search(r'"([^"]+\.wasm)"', stored)[1]
            assert fetch(f"{address}{wasm}").read(4) == b"\0asm"
        finally:
            server.terminate()
