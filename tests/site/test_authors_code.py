"""What is shipped for an author's function, and what stops the build."""

import pytest

from pycalc.framework.authors_files import register_files
from pycalc.site.authors_code import authors_code
from pycalc.site.cache import BuildError
from tests.support import write_files

BESIDE = {
    "helper.py": "from dice import sides",
    "dice/__init__.py": "",
    "dice/sides.py": "from . import faces",
    "dice/faces.py": "",
    "dice/plot.py": "import numpy",
    "dice/table.csv": "",
    "dice/.secret": "",
    "starred.py": "from dice import *",
    "private.py": "",
    "__init__.py": "",
    "data/words.txt": "",
    "colorsys.py": "",
}


@pytest.fixture
def shipped(authors_folder):
    """The code for a function that runs these lines, though not for its default."""

    def shipped(*lines):
        body = "".join(f"\n        {line}" for line in lines)
        source = f"import pycalc\n@pycalc.calculator\ndef f(x: int = 0):\n    if x:{body}"
        write_files(authors_folder, BESIDE | {"lessons.py": source})
        register_files(["lessons.py"], authors_folder)
        return authors_code()

    return shipped


@pytest.mark.parametrize(
    "line",
    [
        "import helper",
        "importlib.import_module('helper')",
        "import_module('.sides', 'dice'); import helper",
    ],
)
def test_an_authors_own_modules_are_followed_and_nothing_else_of_theirs_is_published(shipped, line):
    package = {f"dice/{name}" for name in ("__init__.py", "sides.py", "faces.py", "table.csv")}
    assert shipped(line).files.keys() == {"lessons.py", "helper.py", *package}


def test_a_data_file_that_the_code_names_goes_with_it(shipped):
    lines = "open('data/words.txt'); open('dice/.secret'); print('private.py')"
    assert shipped(lines).files.keys() == {"lessons.py", "data/words.txt"}


def test_a_package_comes_with_those_that_it_needs(shipped):
    files = shipped("import markdown_it").files
    assert {"markdown_it/main.py", "mdurl/__init__.py"} <= files.keys()
    assert not [name for name in files if name.endswith((".pyc", "RECORD"))]


@pytest.mark.parametrize(
    ("line", "subjects"),
    [
        ("pycalc.hypergeometric", set()),
        ("pycalc.bingo_pattern", {"bingo"}),
        ("from pycalc import deck_odds as odds", {"decks"}),
        ("import pycalc as p; p.mana_base; p.Room", {"bingo", "decks"}),
        ("import pycalc.bingo.maths.games", {"bingo"}),
    ],
)
def test_only_the_subjects_that_a_function_calls_go_with_it(shipped, line, subjects):
    assert shipped(line).subjects == subjects


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import numpy", "lessons.py, line 5 imports numpy, .* has compiled code"),
        ("from dice import plot", "dice/plot.py, line 1 imports numpy"),
        ("import mkdocs", "imports mkdocs, .* needs (?i:pyyaml), which has compiled code"),
        ("import no_such_thing", "imports no_such_thing, .* is not installed"),
        ("import threading", "imports threading, .* needs threads"),
        ("import colorsys", "colorsys.py has the name of one of Python's own modules"),
        ("import starred", "dice/plot.py, line 1 imports numpy"),
        ("from urllib import request", "imports urllib, .* the network"),
        ("__import__(f'rules_{x}')", "line 5 works out a module's name as it runs"),
    ],
)
def test_what_cannot_run_in_a_browser_stops_the_build_by_name(shipped, line, message):
    with pytest.raises(BuildError, match=message):
        shipped(line)


@pytest.mark.parametrize(
    "lines",
    [
        ["try: import numpy", "except ImportError: pass"],
        ["with suppress(ImportError): import numpy"],
        ["try: import tomllib", "except Exception: import no_such_fallback"],
        ["if sys.version_info < (3, 11): import no_such_backport"],
        ["if TYPE_CHECKING: import numpy"],
        ['if __name__ == "__main__": import numpy'],
    ],
)
def test_an_import_that_a_browser_can_do_without_is_left_out(shipped, lines):
    assert shipped(*lines).files.keys() == {"lessons.py"}
