"""Each preset's answer, worked out at build time so that it need not wait for Python."""

import json
from pathlib import Path

from pycalc.framework import registry
from pycalc.framework.render import result
from pycalc.framework.render.html import as_html
from pycalc.site.cache import cached
from pycalc.site.figures import example


def _write(folder: Path) -> None:
    for name in registry.calculator_names():
        for place, query in enumerate(registry.load(name).presets.values()):
            shown = as_html(result.parts(*example(f"{name}?{query}")))
            (folder / f"{name}-{place}.json").write_text(json.dumps({"parts": shown}), "utf-8")


def answers(code: bytes) -> dict[str, bytes]:
    """The files by name. They are worked out again only when the hash of the `code` changes."""
    folder = cached("presets", code, "answering the examples", _write)
    return {path.name: path.read_bytes() for path in sorted(folder.glob("*.json"))}
