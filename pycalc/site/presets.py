"""Each preset's answer, worked out at build time so that it need not wait for Python."""

import json
from collections.abc import Iterable
from pathlib import Path

from pycalc.errors import InputError, quote
from pycalc.framework import registry
from pycalc.framework.calculator import Calculator
from pycalc.framework.render import result
from pycalc.framework.render.html import as_html
from pycalc.site.cache import BuildError, cached
from pycalc.site.figures import worked_example


def answers(tools: Iterable[str], code: bytes) -> dict[str, bytes]:
    """The files by name. They are worked out again only when the hash of the `code` changes."""
    loaded = map(registry.load_tool, tools)
    calculators = [tool for tool in loaded if isinstance(tool, Calculator)]

    def write(folder: Path) -> None:
        for calculator in calculators:
            for place, (label, query) in enumerate(calculator.presets.items()):
                try:
                    shown = as_html(result.parts(*worked_example(calculator, query)))
                except InputError as error:
                    where = f"In the preset {quote(label)} of {calculator.name}"
                    raise BuildError(f"{where}: {error}") from None
                file = folder / f"{calculator.name}-{place}.json"
                file.write_text(json.dumps({"parts": shown}), "utf-8")

    key = code + " ".join(calculator.name for calculator in calculators).encode()
    folder = cached("presets", key, "answering the examples", write)
    return {path.name: path.read_bytes() for path in sorted(folder.glob("*.json"))}
