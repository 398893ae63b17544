import shlex
from typing import NamedTuple

import pytest

from pycalc.cli import main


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
