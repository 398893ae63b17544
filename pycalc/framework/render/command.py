"""The command line that gives the same report."""

import shlex
from collections.abc import Mapping
from typing import Any

from pycalc.framework.calculator import Calculator

_WIDTH = 60


def command(calculator: Calculator[Any], texts: Mapping[str, str]) -> str:
    """The command for these checked texts. A rare or empty field at its default is left out."""
    lines = [shlex.join(calculator.command)]
    for field in calculator.fields:
        text = texts.get(field.name)
        if text is None or (text == field.default_for(texts) and (not text or field.section)):
            continue
        joiner = "=" if text.startswith("-") else " "
        flag = f"--{field.name}{joiner}{shlex.quote(text)}"
        if len(lines[-1]) + len(flag) < _WIDTH:
            lines[-1] += f" {flag}"
        else:
            lines.append(f"  {flag}")
    return " \\\n".join(lines)
