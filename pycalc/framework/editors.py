"""Pictures and buttons that stand in for typing a field's text.

The text stays the truth, and Python owns both directions. It draws an editor from the form's
texts, however wrong they are. The page reports what the reader did there as an `Action`, and
Python answers with the new text. Each editor is a module here that declares one `EDITOR`.
"""

from importlib import import_module

from pycalc.framework.editor import Editor


def load(name: str) -> Editor:
    """The editor of this name, imported when it is first needed."""
    editor: Editor = import_module(f"{__name__}.{name}").EDITOR
    return editor
