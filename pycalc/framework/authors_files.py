"""Loading the calculators in an author's own files, for the build and for `pycalc run`."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import import_module, invalidate_caches
from importlib.util import cache_from_source
from pathlib import Path
from types import ModuleType

from pycalc.errors import InputError, describe_error, quote
from pycalc.framework import registry
from pycalc.framework.functions.calculator import calculator_name
from pycalc.framework.functions.hints import DeclarationError
from pycalc.framework.registry import AUTHORS_SUBJECT, Entry
from pycalc.framework.tool import read_query

# Each folder that an author's file was imported from, with the modules that were loaded before it.
_folders: dict[Path, set[str]] = {}


def _file_of(module: ModuleType) -> Path:
    """A module's file, or its folder if it is a package with no `__init__.py`."""
    places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
    return Path(next(filter(None, places), ""))


def _forget_authors_modules() -> None:
    """Have the next import read each of an author's files again, as it may have been edited."""
    for folder, loaded_before in _folders.items():
        files = {name: _file_of(sys.modules[name]) for name in sys.modules.keys() - loaded_before}
        for name, file in files.items():
            top = name.partition(".")[0]
            is_theirs = file == folder / f"{top}.py" or file.is_relative_to(folder / top)
            if is_theirs and top != "pycalc":
                del sys.modules[name]
                # Bytecode is matched to its source by size and second, so it can miss a quick edit.
                with suppress(OSError):
                    Path(cache_from_source(str(file))).unlink()
        with suppress(ValueError):
            sys.path.remove(str(folder))
    _folders.clear()


def _module_of(path: Path, project: Path) -> tuple[Path, str]:
    """The folder that a file is imported from, and its name there. It may be inside a package.

    The project's own folder is never taken for a package, as all of a package's files are shipped.
    """
    folder, parts = path.parent, [] if path.stem == "__init__" else [path.stem]
    while folder != project and (folder / "__init__.py").is_file():
        folder, parts = folder.parent, [folder.name, *parts]
    return folder, ".".join(parts)


def _import(file: str, project: Path) -> ModuleType:
    path = (project / file).resolve()
    if not path.is_file() or path.suffix != ".py":
        raise DeclarationError(f"{quote(file)} is not a Python file. Check its path.")
    folder, name = _module_of(path, project)
    if not all(part.isidentifier() for part in name.split(".")):
        fix = "Use only letters, digits and underscores in its name and its package's."
        raise DeclarationError(f"{quote(file)} cannot be imported. {fix}")
    taken = DeclarationError(f"{quote(file)} has the name of another Python module. Rename it.")
    if name.partition(".")[0] in sys.stdlib_module_names:
        raise taken
    if folder not in _folders:
        _folders[folder] = set(sys.modules)
        sys.path.insert(0, str(folder))
    invalidate_caches()
    try:
        module = import_module(name)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - the author's code may raise anything
        raise DeclarationError(f"{file} could not be run. {describe_error(error, name)}") from None
    if Path(module.__file__ or "").resolve() != path:
        raise taken
    return module


def _entries_in(module: ModuleType, file: str) -> Iterator[tuple[str, Entry]]:
    for attribute, thing in vars(module).items():
        if name := calculator_name(thing):
            yield name, Entry(AUTHORS_SUBJECT, f"{module.__name__}:{attribute}", file)


def _check(name: str, file: str) -> None:
    """Stop at once for a function, a default or a preset that cannot make a form."""
    try:
        if not re.fullmatch(r"\w[\w-]*", name):
            raise DeclarationError("Its name may have only letters, digits and dashes.")
        calculator = registry.load(name)
        examples = {f"The preset {quote(label)}": q for label, q in calculator.presets.items()}
        for what, query in {"A default": "", **examples}.items():
            try:
                calculator.read(read_query(query))
            except InputError as error:
                raise DeclarationError(f"{what} cannot be used: {error}") from None
    except DeclarationError as error:
        raise DeclarationError(f"{name} in {file} cannot be a calculator. {error}") from None


def register_files(files: Sequence[str], folder: Path) -> list[str]:
    """Offer the calculators in these files, which are relative to `folder`. Gives their names."""
    _forget_authors_modules()
    added: dict[str, Entry] = {}
    functions: dict[str, object] = {}  # One file may import a calculator from another.
    for file in files:
        module = _import(file, folder.resolve())
        found = [*_entries_in(module, file)]
        if not found:
            fix = "Put @pycalc.calculator above a function."
            raise DeclarationError(f"{quote(file)} has no calculator. {fix}")
        for name, entry in found:
            function = getattr(module, entry.code.partition(":")[2])
            if functions.setdefault(name, function) is not function:
                raise DeclarationError(f"Two calculators are named {name}. Rename one in {file}.")
            added.setdefault(name, entry)
    registry.set_added_tools(added)
    for name, entry in added.items():
        _check(name, entry.file)
    return [*added]
