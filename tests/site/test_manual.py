"""What the manual says is what the code does."""

import doctest
import re
import shlex

import pytest

from pycalc.cli import main
from tests.support import ROOT, code_blocks

SESSIONS = [
    session.split("\n", 1)
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    for info, text in code_blocks(page)
    if info == "console"
    for session in re.split(r"(?m)^\$ ", text)[1:]
]


@pytest.mark.parametrize(("command", "output"), SESSIONS, ids=[one[0] for one in SESSIONS])
def test_a_command_prints_what_is_shown(capsys, command, output):
    assert main(shlex.split(command)[1:]) == 0
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    printed = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(output, printed, flags), printed


def test_the_table_of_limits_is_filled_from_the_code(site):
    page = (site / "manual/limits/index.html").read_text("utf-8")
    assert re.search(r"Cards in a room</td>\s*<td>1,000,000<", page)


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    pages = [path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md")]
    assert [page for page in pages if f"]({page})" not in readme] == ["docs/index.md"]
    assert all((ROOT / link).exists() for link in re.findall(r"\]\(([^)#]+)", readme))
