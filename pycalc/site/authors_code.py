"""All that an author's calculators need in the browser, found by following their imports.

The source is read rather than run, so an import counts even if only some inputs reach it.
"""

import ast
import io
import re
import sys
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

import pycalc
from pycalc.framework import registry
from pycalc.site.cache import BuildError
from pycalc.site.imports import Import, attributes_used, imports_in, strings_in
from pycalc.site.packages import RUNTIME_PACKAGES, NotPortableError, installed_with, portable_files

# A browser's Python can import these, but it cannot do what they are for.
_NEED_A_SYSTEM = (
    "subprocess",
    "multiprocessing",
    "threading",
    "concurrent",
    "socket",
    "http.client",
    "urllib.request",
)
_CODE = (".py", ".pyc")
_FILE_NAME = re.compile(r"\w[\w ./-]{0,200}\.\w+")  # such as words.txt or data/prices.csv


@dataclass
class AuthorsCode:
    """What to ship for some modules."""

    files: dict[str, Path] = field(default_factory=dict)  # by their paths in the archive
    own_files: set[Path] = field(default_factory=set)  # those that are not of an installed package
    subjects: set[str] = field(default_factory=set)  # those of ours that the code calls
    # Each import that must work, as its module, the names taken from it, and where it is written.
    required: list[tuple[str, tuple[str, ...], str]] = field(default_factory=list)

    def archive(self) -> bytes:
        """The files as a zip. Equal code gives equal bytes, as they carry no dates."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, path in sorted(self.files.items()):
                archive.writestr(zipfile.ZipInfo(name), path.read_bytes())
        return packed.getvalue()


def _note_subjects(code: AuthorsCode, names: Iterable[str]) -> None:
    """Note the subjects behind these public names, or these folders of pycalc."""
    for name in names:
        folder = name
        if name in pycalc.__all__:
            folder = getattr(pycalc, name).__module__.split(".")[1]
        code.subjects |= {one for one in registry.subjects() if folder in (one, "*")}


def _ship(code: AuthorsCode, root: Path, paths: Iterable[Path]) -> None:
    """Add an author's files, but never a hidden one such as `.env`."""
    for path in paths:
        inside = path.relative_to(root)
        if path.is_file() and not any(part.startswith(".") for part in inside.parts):
            code.own_files.add(path)
            code.files[inside.as_posix()] = path


def _add_own_module(code: AuthorsCode, root: Path, module: str) -> None:
    """Add an author's module and each package above it, and follow their imports in turn."""
    parts = module.split(".")
    for depth in range(1, len(parts) + 1):
        place = root.joinpath(*parts[:depth])
        file = (
            place / "__init__.py" if (place / "__init__.py").is_file() else place.with_suffix(".py")
        )
        if not file.is_file() or file in code.own_files:
            continue
        _ship(code, root, [file])
        if file.name == "__init__.py":  # A package's data files go with it.
            _ship(code, root, (path for path in place.rglob("*") if path.suffix not in _CODE))
        _read_file(code, root, file)


def _add_import(code: AuthorsCode, module: str, names: tuple[str, ...]) -> None:
    top, *below = module.split(".")
    # In `from a import b`, b may be a module of its own.
    modules = [module, *(f"{module}.{name}" for name in names)]
    if top == "pycalc":
        _note_subjects(code, below[:1] or names)
    if top in sys.stdlib_module_names or top in RUNTIME_PACKAGES:
        if any(name in _NEED_A_SYSTEM for name in (top, *modules)):
            raise NotPortableError("needs threads, other programs or the network")
        return
    if (spec := find_spec(top)) is None:
        raise NotPortableError("is not installed")
    place = Path(next(iter(spec.submodule_search_locations or ()), spec.origin or ""))
    if distribution := installed_with(place):
        code.files |= portable_files(distribution)
    elif place.is_dir() or place.suffix == ".py":
        if "*" in names:  # This imports whichever modules the package lists in its `__all__`.
            modules += [f"{module}.{file.stem}" for file in place.joinpath(*below).glob("[!_]*.py")]
        for name in modules:
            _add_own_module(code, place.parent, name)
    else:
        raise NotPortableError("has compiled code, and only pure Python is shipped")


def _follow(code: AuthorsCode, found: Import, file: str) -> None:
    where = f"{file}, line {found.line}"
    if found.module is None:
        raise BuildError(
            f"{where} works out a module's name as it runs, so the build cannot tell what to ship. "
            "Write an import statement for each module instead."
        )
    try:
        _add_import(code, found.module, found.names)
    except NotPortableError as error:
        if not found.is_optional:
            problem = f"{where} imports {found.module}, which cannot run in the browser"
            raise BuildError(f"{problem}: it {error}.") from None
    if not found.is_optional:
        code.required.append((found.module, found.names, where))


def _read_file(code: AuthorsCode, root: Path, path: Path) -> None:
    """Add whatever one of an author's files imports, and any data file that it names."""
    file, package = path.relative_to(root).as_posix(), ".".join(path.parent.relative_to(root).parts)
    try:
        tree = ast.parse(path.read_bytes(), file)
        imports = list(imports_in(tree, package))
    except (SyntaxError, ImportError) as error:
        raise BuildError(f"{file} cannot be read as Python: {error}.") from None
    _note_subjects(code, attributes_used(tree, "pycalc"))
    named = (root / text for text in strings_in(tree) if _FILE_NAME.fullmatch(text))
    _ship(code, root, (data for data in named if data.suffix not in _CODE))
    for found in imports:
        top = (found.module or "").partition(".")[0]
        if top in sys.stdlib_module_names and (root / f"{top}.py").is_file():
            raise BuildError(f"{top}.py has the name of one of Python's own modules. Rename it.")
        _follow(code, found, file)


def authors_code() -> AuthorsCode:
    """The code behind every calculator that an author has registered."""
    code = AuthorsCode()
    for entry in registry.entries().values():
        if entry.file:
            module = entry.code.partition(":")[0]
            _follow(code, Import(module, (), 1, is_optional=False), entry.file)
    return code
