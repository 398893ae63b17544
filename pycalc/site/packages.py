"""The files of an installed package and of those that it needs, if they are all pure Python."""

import re
from importlib import metadata
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

# pycalc itself needs these in the browser, so the runtime has them already.
RUNTIME_PACKAGES = ("pycalc", "htpy", "markupsafe", "charset_normalizer")
_COMPILED = (".so", ".pyd", ".dylib", ".dll")
# The last two are the installer's own notes, which may name folders on the author's computer.
_NOT_NEEDED = (*_COMPILED, ".pyc", ".pyi", ".pth", "/RECORD", "/direct_url.json")


class NotPortableError(Exception):
    """Code that a browser cannot run. The message follows its name, as in "numpy has …"."""


def _paths(distribution: metadata.Distribution) -> dict[str, Path]:
    """Its files, by their paths within site-packages. Its commands are outside that folder."""
    inside = (path for path in distribution.files or () if ".." not in path.parts)
    return {path.as_posix(): Path(str(path.locate())) for path in inside}


def installed_with(place: Path) -> metadata.Distribution | None:
    """The installed package that lists a module's file or folder. An editable one lists none."""
    listed = re.compile(rf"^{re.escape(place.name)}[/,]", re.MULTILINE)
    beside = metadata.distributions(path=[str(place.parent)])
    return next((one for one in beside if listed.search(one.read_text("RECORD") or "")), None)


def _has_compiled_code(paths: dict[str, Path]) -> bool:
    """A compiled module that has its Python source beside it is only there for speed."""
    for name in paths:
        path = PurePosixPath(name)
        source = path.with_name(f"{path.name.partition('.')[0]}.py").as_posix()
        if path.suffix in _COMPILED and source not in paths and "__mypyc" not in name:
            return True
    return False


def _needed_by(distribution: metadata.Distribution) -> list[str]:
    requirements = map(Requirement, distribution.requires or ())
    return [
        one.name for one in requirements if not one.marker or one.marker.evaluate({"extra": ""})
    ]


def portable_files(first: metadata.Distribution) -> dict[str, Path]:
    """The files to ship for a package, by the paths that they are imported from."""
    files: dict[str, Path] = {}
    waiting, seen = [first.name], set(map(canonicalize_name, RUNTIME_PACKAGES))
    while waiting:
        name = waiting.pop()
        if canonicalize_name(name) in seen:
            continue
        seen.add(canonicalize_name(name))
        which = "" if name == first.name else f"needs {name}, which "
        try:
            distribution = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            raise NotPortableError(f"{which}is not installed") from None
        paths = _paths(distribution)
        if _has_compiled_code(paths):
            raise NotPortableError(f"{which}has compiled code, and only pure Python is shipped")
        files |= {
            inside: path for inside, path in paths.items() if not inside.endswith(_NOT_NEEDED)
        }
        waiting += _needed_by(distribution)
    return files
