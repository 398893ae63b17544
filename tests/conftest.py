"""The built site, which the tests of the manual and of the browser share."""

import shutil
import socket
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

from tests.support import BASE, ROOT, code_blocks

pytest.register_assert_rewrite("tests.browser.reader")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def port():
    """One port for the whole run: instant navigation needs the build to know it."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _build(project, folder, port):
    url = f"http://127.0.0.1:{port}{BASE}"
    command = [sys.executable, "-m", "pycalc", "build", folder, "--site-url", url]
    subprocess.run(command, cwd=project, check=True)
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory, port):
    return _build(ROOT, tmp_path_factory.mktemp("site"), port)


@pytest.fixture(scope="session")
def next_site(tmp_path_factory, port):
    """A later version: this one, after following the manual's "Add a calculator"."""
    project = tmp_path_factory.mktemp("project")
    for name in ("pycalc", "docs"):
        shutil.copytree(ROOT / name, project / name)
    for info, text in code_blocks(ROOT / "docs/manual/add-a-calculator.md"):
        if "title=" in info:
            (project / info.split('"')[1]).write_text(text, "utf-8")
    config = (ROOT / "mkdocs.yml").read_text("utf-8")
    (project / "mkdocs.yml").write_text(f"{config}  - raffle.md\n", "utf-8")
    return _build(project, tmp_path_factory.mktemp("next-site"), port)
