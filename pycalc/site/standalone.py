"""Pages that stand alone: they have no theme and no Python, and store only themselves offline.

A subject ships one as a folder `standalone/NAME/` that holds an `index.html`. It becomes the page
`NAME/` of every site that uses the subject. It is in no sitemap, so Material's instant navigation
leaves links to it alone.
"""

import re
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

import htpy as h

from pycalc.site import head
from pycalc.site.assets import PACKAGE, STANDALONE, service_worker
from pycalc.site.cache import BuildError, digest

_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'none'; "
    "script-src 'self'; style-src 'self'; img-src 'self'; worker-src 'self'"
)
_IMPORT = re.compile(r'^import (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)
_FILE_BESIDE_PAGE = re.compile(r'\b(href|src)="([\w-]+\.\w+)"')


def _with_imports(paths: Iterable[Path]) -> set[Path]:
    """These files, and every script that they import, however indirectly."""
    found, waiting = set(), list(paths)
    while waiting:
        path = waiting.pop().resolve()
        if path not in found and path.suffix == ".js":
            waiting += [path.parent / name for name in _IMPORT.findall(path.read_text("utf-8"))]
        found.add(path)
    return found


def _within_package(path: Path) -> str:
    return path.resolve().relative_to(PACKAGE.resolve()).as_posix()


def _page_files(index: Path) -> dict[str, bytes]:
    """The page, the files that it names, and its service worker, by their paths in its folder."""
    page = index.read_text("utf-8")
    named = [index.with_name(name) for _, name in _FILE_BESIDE_PAGE.findall(page)]
    sources = {_within_package(path): path.read_bytes() for path in sorted(_with_imports(named))}
    # The files keep their places in the package, so imports need no change. They go in a folder
    # that is named for their content, so two builds can never be mixed.
    build = digest(page.encode(), *sources.values())[:12]
    files = {f"{build}/{path}": data for path, data in sources.items()}
    page = _FILE_BESIDE_PAGE.sub(rf'\1="{build}/{_within_package(index.parent)}/\2"', page)
    preloads = [h.link(rel="modulepreload", href=path) for path in files if path.endswith(".js")]
    page = page.replace("</head>", f"{h.fragment[preloads]}</head>", 1)
    files["index.html"] = head.add_policy(page, _POLICY).encode()
    return files | {"service-worker.js": service_worker(build, files)}


def standalone_files(subjects: Collection[str], built: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files of these subjects' standalone pages, by their paths in the site."""
    files: dict[str, bytes] = {}
    for subject in sorted(subjects):
        for index in sorted((PACKAGE / subject).glob(f"**/{STANDALONE}/*/index.html")):
            name = index.parent.name
            # `mkdocs build --dirty` leaves our own page from the last build in its place.
            if f"{name}/index.html" in built and f"{name}/service-worker.js" not in built:
                raise BuildError(f"pycalc needs the address {name}/ for itself. Rename your page.")
            files |= {f"{name}/{path}": data for path, data in _page_files(index).items()}
    return files
