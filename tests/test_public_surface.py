"""What programs and links may rely on. A line of `public_surface.txt` may be added, never changed.

To list today's surface: python -m tests.test_public_surface
"""

import inspect
import json
from dataclasses import fields, is_dataclass
from hashlib import sha256
from pathlib import Path

import pytest

import pycalc
from pycalc.framework import registry
from pycalc.framework.render.data import to_json
from pycalc.site.figures import example
from pycalc.site.plugin import Options
from tests.support import ROOT

# What each release promised. The hash keeps a line from being dropped there too.
RELEASES = {
    "1.0": "496935da64a3c2d5afc05fc98dbc32271c2017c5307619265c29bd991d1aed18",
    "bea2623": "4543ff90ea288610b42280ca8fdd0bc86f76c7d0ba87b749378593da0a4eae44",
}


def _arguments(name, function):
    yield f"name {name}"
    for place, argument in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if argument.kind is argument.KEYWORD_ONLY else f"position {place}"
        default = "required" if argument.default is argument.empty else repr(argument.default)
        yield f"argument {name} {argument.name}: {where}, {default}"


def _library():
    for name in pycalc.__all__:
        thing = getattr(pycalc, name)
        if not inspect.isclass(thing):
            yield from _arguments(name, thing)
            continue
        yield f"name {name}"
        data = (
            [field.name for field in fields(thing)]
            if is_dataclass(thing)
            else thing.__annotations__
        )
        members = dict.fromkeys(data) | dict(
            inspect.getmembers(thing, lambda m: inspect.isfunction(m) or isinstance(m, property))
        )
        for member, value in members.items():
            if not member.startswith("_"):
                yield from (
                    _arguments(f"{name}.{member}", value)
                    if callable(value)
                    else [f"name {name}.{member}"]
                )


def _calculators():
    for name in registry.calculator_names():
        calculator = registry.load(name)
        for field in calculator.fields:
            yield f"field {name} {field.name}: default {field.default!r}"
            yield from (
                f"choice {name} {field.name} {value}" for value in getattr(field, "options", ())
            )
        for query in calculator.presets.values():
            _, texts, report = example(f"{name}?{query}")
            document = json.loads(to_json(name, texts, report))
            yield from (f"json {key}" for key in document)
            yield from (f"json tables {key}" for key in document["tables"][0])
            for value, data in document["values"].items():
                yield f"value {name} {value}"
                yield from (f"json values {key}" for key in data)


def surface():
    pages = (path.relative_to(ROOT / "docs").with_suffix("") for path in ROOT.glob("docs/**/*.md"))
    options = (f"plugin option {name}" for name in Options())
    return sorted({*_library(), *_calculators(), *options, *(f"page {page}" for page in pages)})


@pytest.mark.slow
def test_the_public_surface_is_the_one_promised():
    promised = Path(__file__).with_name("public_surface.txt").read_text("utf-8").splitlines()
    assert surface() == sorted(promised)


def test_nothing_that_was_released_has_gone():
    today = set(Path(__file__).with_name("public_surface.txt").read_text("utf-8").splitlines())
    for version, digest in RELEASES.items():
        released = (ROOT / f"tests/released/surface-{version}.txt").read_text("utf-8")
        assert sha256(released.encode()).hexdigest() == digest
        assert set(released.splitlines()) - today == set()


if __name__ == "__main__":
    print("\n".join(surface()))
