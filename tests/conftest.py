"""The built sites, which every test and every parallel worker shares."""

import os
import shlex
import shutil
import socket
import subprocess
import sys
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from pycalc.cli import main
from pycalc.framework.authors_files import register_files
from tests.support import BASE, ROOT, code_blocks, titled_blocks, write_files

pytest.register_assert_rewrite("tests.browser.reader")
pytest_plugins = ["tests.browser.fixtures"]
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Tests use a made-up catalogue of one card, and never one that this user has fetched.
os.environ["PYCALC_CATALOGUE"] = str(ROOT / "tests/decks/catalogue")
RELEASED_COMMIT = "bea2623"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        fixtures = set(getattr(item, "fixturenames", ()))
        if fixtures & {"port", "browser"}:
            item.add_marker("slow")
        if fixtures & {"next_site", "released_site"}:  # It updates from one build to another.
            item.add_marker("release")


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Gives a path that `make` has filled, whichever worker asked for it first."""
    common = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        common = common.parent

    def once(name, make):
        path, draft = common / name, common / f"{name}.draft"
        with FileLock(common / f"{name}.lock"):
            if not path.exists():
                make(draft)
                draft.rename(path)
        return path

    return once


@pytest.fixture(scope="session")
def port(once):
    """One port for the whole run: instant navigation needs the build to know it."""

    def choose(path):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            path.write_text(str(probe.getsockname()[1]))

    return int(once("port", choose).read_text())


def _build(project, folder, port):
    url = f"http://127.0.0.1:{port}{BASE}"
    command = [sys.executable, "-m", "pycalc", "build", folder, "--site-url", url]
    subprocess.run(command, cwd=project, check=True)


@pytest.fixture(scope="session")
def site(once, port):
    return once("site", lambda folder: _build(ROOT, folder, port))


@pytest.fixture(scope="session")
def next_site(once, tmp_path_factory, port):
    """A later version: this one, after following the manual's "Add a calculator".

    It takes another name, as whoever runs this may have added the raffle already. It has
    only the pages that the tests of updating visit, which halves the time to build it.
    """

    def make(folder):
        project = tmp_path_factory.mktemp("project")
        for name in ("pycalc", "docs/.theme", "docs/assets"):
            shutil.copytree(ROOT / name, project / name)
        pages = {"index.md": "# Home", "manual/offline.md": "# Offline"}
        pages |= {
            f"{name}.md": f"```pycalc\n{name}\n```" for name in ("draw-by-turn", "bingo-hits")
        }
        write_files(project / "docs", pages)
        manual = ROOT / "docs/manual/add-a-calculator.md"
        for path, text in titled_blocks(manual).items():
            file = project / path.replace("raffle", "sweepstake")
            file.write_text(text.replace("raffle", "sweepstake"), "utf-8")
        line = dict(code_blocks(manual))["python"].replace("raffle", "sweepstake")
        subject = project / "pycalc/basics/subject.py"
        subject.write_text(subject.read_text().replace("tools={", "tools={" + line))
        config = (ROOT / "mkdocs.yml").read_text("utf-8").partition("\nnav:")[0]
        (project / "mkdocs.yml").write_text(config, "utf-8")
        _build(project, folder, port)

    return once("next-site", make)


@pytest.fixture(scope="session")
def released_site(once, tmp_path_factory, port):
    """The site as readers of the last release have it stored."""
    project = tmp_path_factory.mktemp("released")
    archive = project / "released.tar"
    if subprocess.call(["git", "archive", "--output", archive, RELEASED_COMMIT], cwd=ROOT):
        pytest.skip("needs a clone with the project's history")
    subprocess.run(["tar", "xf", archive], cwd=project, check=True)
    return once("released-site", lambda folder: _build(project, folder, port))


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys):
    """Run the command in this process."""

    def run(command):
        try:
            status = main(shlex.split(command) if isinstance(command, str) else command)
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def authors_folder(tmp_path, monkeypatch):
    """The working folder of an author. What they register is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    register_files([], tmp_path)
