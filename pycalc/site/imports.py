"""What a file of Python imports or names, wherever in it. The file is read, and never run."""

import ast
from collections.abc import Iterator
from importlib.util import resolve_name
from typing import NamedTuple

_NEVER_TRUE_IN_A_BROWSER = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")
_CATCH_A_FAILED_IMPORT = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
_IMPORT_FUNCTIONS = ("import_module", "__import__")


class Import(NamedTuple):
    """`module` is None if its name is worked out as the code runs. `names` are taken from it."""

    module: str | None
    names: tuple[str, ...]
    line: int
    is_optional: bool  # whether the code can go on without the module


def _catches_failed_import(node: ast.AST | None) -> bool:
    """Whether an `except` or a `suppress` would catch one. A bare `except` has no node."""
    return node is None or any(
        getattr(part, "id", "") in _CATCH_A_FAILED_IMPORT for part in ast.walk(node)
    )


def _optional_children(node: ast.AST) -> list[ast.AST]:
    """The parts of a statement that try one of several ways to import something."""
    if isinstance(node, ast.Try) and any(_catches_failed_import(h.type) for h in node.handlers):
        return [*node.body, *node.handlers]
    if isinstance(node, ast.With) and any(map(_catches_failed_import, node.items)):
        return [*node.body]
    if isinstance(node, ast.If) and ast.unparse(node.test).startswith(
        ("sys.version", "sys.platform")
    ):
        return [*node.body, *node.orelse]
    return []


def _reachable(node: ast.AST, *, is_optional: bool = False) -> Iterator[tuple[ast.AST, bool]]:
    """Each node that a browser could run, and whether an import there is optional."""
    yield node, is_optional
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and ast.unparse(node.test) in _NEVER_TRUE_IN_A_BROWSER:
        children = [*node.orelse]
    optional = _optional_children(node)
    for child in children:
        yield from _reachable(child, is_optional=is_optional or child in optional)


def _text(node: ast.AST) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _imported_by(node: ast.AST, package: str) -> Iterator[tuple[str | None, tuple[str, ...]]]:
    """The modules that one statement or call imports, with the names that it takes from each."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, ()) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        written = "." * node.level + (node.module or "")
        yield resolve_name(written, package), tuple(alias.name for alias in node.names)
    elif isinstance(node, ast.Call) and node.args:
        function, (name, *anchor) = ast.unparse(node.func), map(_text, node.args)
        if function.rpartition(".")[2] in _IMPORT_FUNCTIONS or (
            name and function.endswith("resources.files")
        ):
            yield name and resolve_name(name, next(filter(None, anchor), package)), ()


def imports_in(tree: ast.AST, package: str) -> Iterator[Import]:
    """Every import that a browser could reach, in code that is a part of `package`."""
    for node, is_optional in _reachable(tree):
        for module, names in _imported_by(node, package):
            yield Import(module, names, getattr(node, "lineno", 0), is_optional)


def strings_in(tree: ast.AST) -> set[str]:
    """Every string that a browser could reach. Any of them may name a file to open."""
    return {text for node, _ in _reachable(tree) if (text := _text(node))}


def attributes_used(tree: ast.AST, module: str) -> set[str]:
    """Each `name` that the code writes as `module.name`, under whatever name it imports that."""
    nodes = [node for node, _ in _reachable(tree)]
    aliases = (node for node in nodes if isinstance(node, ast.alias) and node.name == module)
    bound = {module, *(alias.asname for alias in aliases)}
    return {
        node.attr
        for node in nodes
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in bound
    }
