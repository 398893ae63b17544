"""The library call that gives a report's headline, as source that a reader can run."""

_WIDTH = 60


def call(function: str, /, **arguments: object) -> str:
    """A call of a public function. An argument that is None or empty is left to its default.

    >>> call("draw_by_turn", deck=52, turn=10, seen="")
    'pycalc.draw_by_turn(deck=52, turn=10)'
    """
    written = [f"{name}={value!r}" for name, value in arguments.items() if value not in (None, "")]
    one_line = f"pycalc.{function}({', '.join(written)})"
    if len(one_line) <= _WIDTH:
        return one_line
    return f"pycalc.{function}(\n" + "".join(f"    {one},\n" for one in written) + ")"


class Name(str):
    """A variable that an earlier line has set, so that `call` writes it with no quotes."""

    def __repr__(self) -> str:
        return str(self)


def program(headline: str, **variables: str) -> str:
    """A program that sets some variables in order, and prints an expression."""
    lines = [f"{name} = {source}" for name, source in variables.items()]
    return "\n".join(["import pycalc", "", *lines, f"print({headline})"])
