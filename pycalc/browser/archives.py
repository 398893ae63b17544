"""The browser gets its Python as several archives, and fetches each only when it is first needed.

The main archive has the shared code, and a list of what is in the others: one for each subject, one
for an author's own code, and so on. An import cannot wait for a download. So importing a module
that has not come ends the request, and the page fetches the archive and sends the request again.
"""

import json
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from os import chdir
from os.path import exists
from zipimport import zipimporter

from pycalc.browser import messages, worker
from pycalc.framework import registry

MAIN_ARCHIVE = "pycalc"
CONTENTS = "contents.json"  # in the main archive
AUTHORS_FOLDER = f"/{registry.AUTHORS_SUBJECT}"


class _NotFetchedError(BaseException):
    """This is not an `Exception`, so that the worker does not report it as a fault."""


def unpack_authors_code(archive: str) -> None:
    """An author's code may open its data files by name, so unpack it and work in its folder."""
    from zipfile import ZipFile  # noqa: PLC0415 - most sites have no author's code

    if not exists(AUTHORS_FOLDER):  # noqa: PTH110 - pathlib is a download
        with ZipFile(archive) as packed:
            packed.extractall(AUTHORS_FOLDER)
        sys.path.append(AUTHORS_FOLDER)
        chdir(AUTHORS_FOLDER)


class _Finder:
    """Finds the modules that the main archive lacks, and notes an archive that it needed."""

    def __init__(self, archive_of: Mapping[str, str]) -> None:
        self._archive_of = archive_of
        self.lacking: str | None = None

    def find_spec(
        self, name: str, _path: object = None, _target: object = None
    ) -> ModuleSpec | None:
        if (archive := self._archive_of.get(name)) is None:
            return None
        path = f"/{archive}.zip"
        if not exists(path):  # noqa: PTH110
            self.lacking = archive
            raise _NotFetchedError
        if archive == registry.AUTHORS_SUBJECT:
            unpack_authors_code(path)
            return PathFinder.find_spec(name)
        return zipimporter("/".join([path, *name.split(".")[:-1]])).find_spec(name)

    def handle(self, request: str) -> str:
        """The worker's reply, or word that the page must fetch an archive and ask again."""
        self.lacking = None
        with suppress(_NotFetchedError):
            reply = worker.handle(request)
        # A reader's or an author's code may have caught the error, so the note is what counts.
        if self.lacking:
            return json.dumps(messages.Incomplete(type="incomplete", archive=self.lacking))
        return reply


def install() -> Callable[[str], str]:
    """Offer the site's tools, and let imports reach every archive. Gives the request handler."""
    contents = json.loads(zipimporter(f"/{MAIN_ARCHIVE}.zip").get_data(CONTENTS))
    tools = {name: registry.Entry(*entry) for name, entry in contents["tools"].items()}
    registry.set_added_tools(tools)
    finder = _Finder(
        {name: archive for archive, names in contents["modules"].items() for name in names}
    )
    sys.meta_path.append(finder)
    return finder.handle
