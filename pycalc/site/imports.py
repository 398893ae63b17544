"""The imports in a file of Python, wherever in it they stand. The file is read, and never run."""

import ast
from collections.abc import Iterator
from importlib.util import resolve_name
from typing import NamedTuple

_NEVER_TRUE_IN_A_BROWSER = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")
_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError"}
_IMPORT_FUNCTIONS = ("import_module", "__import__")


class Import(NamedTuple):
    """`module` is None if its name is worked out as the code runs. `names` are taken from it."""

    module: str | None
    names: tuple[str, ...]
    line: int
    is_optional: bool  # whether the code catches the error, and goes on without the module


def _names_in(*nodes: ast.AST | None) -> set[str]:
    parts = (part for node in nodes if node for part in ast.walk(node))
    return {part.id for part in parts if isinstance(part, ast.Name)}


def _guarded_statements(node: ast.AST) -> list[ast.stmt]:
    """The statements of a `try` or a `with suppress(...)` that expects an import to fail."""
    if isinstance(node, ast.Try):
        caught = _names_in(*(handler.type for handler in node.handlers))
        return node.body if caught & _IMPORT_ERRORS else []
    if isinstance(node, ast.With) and _names_in(*node.items) & _IMPORT_ERRORS:
        return node.body
    return []


def _imported_by(node: ast.AST, package: str) -> Iterator[tuple[str | None, tuple[str, ...]]]:
    """The modules that one statement or call imports, with the names that it takes from each."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, ()) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        written = "." * node.level + (node.module or "")
        yield resolve_name(written, package), tuple(alias.name for alias in node.names)
    elif (
        isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] in _IMPORT_FUNCTIONS
    ):
        name = getattr(node.args[0], "value", None) if node.args else None
        yield (resolve_name(name, package) if isinstance(name, str) else None), ()


def imports_in(node: ast.AST, package: str, *, is_optional: bool = False) -> Iterator[Import]:
    """Every import that a browser could reach, in code that is a part of `package`."""
    for module, names in _imported_by(node, package):
        yield Import(module, names, getattr(node, "lineno", 0), is_optional)
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_TRUE_IN_A_BROWSER:
        children = [*node.orelse]
    guarded = _guarded_statements(node)
    for child in children:
        yield from imports_in(child, package, is_optional=is_optional or child in guarded)


def attributes_used(tree: ast.AST, module: str) -> set[str]:
    """Each `name` that the code writes as `module.name`, under whatever name it imports that."""
    nodes = list(ast.walk(tree))
    aliases = (node for node in nodes if isinstance(node, ast.alias) and node.name == module)
    bound = {module, *(alias.asname for alias in aliases)}
    return {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in bound
    }
