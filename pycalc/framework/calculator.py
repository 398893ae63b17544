"""A calculator, declared once for the page, the build and the command."""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import NamedTuple, TypeAlias
from urllib.parse import parse_qsl

from pycalc.errors import InputError, nearest, quote
from pycalc.framework.fields import Choice, Field
from pycalc.framework.report import Report
from pycalc.jobs import Progress

# Long work yields its progress, and may yield an early report that lacks its tables.
Work: TypeAlias = Generator[Progress | Report, None, Report]


class CheckedInputs(NamedTuple):
    """Checked inputs: arguments for `compute`, and the plain text of each field that applies."""

    arguments: dict[str, object]
    texts: dict[str, str]


def read_query(query: str) -> dict[str, str]:
    """Inputs written as in an address: `deck=52&turn=10`."""
    return dict(parse_qsl(query, keep_blank_values=True))


def read_fields(fields: Sequence[Field], typed: Mapping[str, str]) -> CheckedInputs:
    """Check each field that applies. A missing one takes its default."""
    inputs = CheckedInputs({}, {})
    for field in fields:
        text, value = typed.get(field.name), None
        unmet = [key for key, allowed in field.when.items() if inputs.texts.get(key) not in allowed]
        if not unmet:
            text = field.default_for(inputs.texts) if text is None else text
            value, inputs.texts[field.name] = field.read(text)
        elif text and field.read(text)[1] != field.otherwise:
            cause = f"{unmet[0]} is {quote(inputs.texts.get(unmet[0], ''))}"
            cause = f"there is a {unmet[0]}" if field.when[unmet[0]] == ("",) else cause
            raise InputError(field.name, f"does not apply when {cause}. Leave it out.")
        elif field.otherwise is not None:
            value = field.read(field.otherwise)[0]
        inputs.arguments[field.name.replace("-", "_")] = value
    return inputs


class Calculator(NamedTuple):
    """`compute` takes each field by keyword. A page opens on the first of the `presets`."""

    name: str
    summary: str
    fields: Sequence[Field]
    presets: Mapping[str, str]  # a label, and its inputs as in an address
    compute: Callable[..., Report | Work]
    # From what was typed, the text of each `inferred` field for which its default will not do.
    infer: Callable[[Mapping[str, str]], Mapping[str, str]] | None = None
    # If this is given, `compute` takes its fields as one of these.
    takes: Callable[..., object] | None = None
    prints: bool = False  # whether its report has sheets of cards
    uses_catalogue: bool = False  # whether its page loads the card catalogues
    archive: str | None = None  # the game's code that its page fetches at once: "bingo" or "cards"

    def with_inferred(self, typed: Mapping[str, str]) -> dict[str, str]:
        """What was typed, with a text for each inferred field that is missing or a blank menu."""
        unset = {
            field.name: field.default
            for field in self.fields
            if field.inferred
            and (field.name not in typed or (isinstance(field, Choice) and not typed[field.name]))
        }
        found = self.infer(typed) if unset and self.infer else {}
        return {**typed, **{name: found.get(name, usual) for name, usual in unset.items()}}

    def read(self, typed: Mapping[str, str]) -> CheckedInputs:
        """Check what was typed. A missing field takes its default."""
        names = [field.name for field in self.fields]
        for name in typed:
            if name not in names:
                guess = nearest(name, names)
                fix = f"Did you mean {guess}?" if guess else f"It has: {', '.join(names)}."
                raise InputError(name, f"is not a field of {self.name}. {fix}")
        return read_fields(self.fields, self.with_inferred(typed))

    def work(self, inputs: CheckedInputs) -> Work:
        """Compute the report, a slice at a time."""
        if self.takes:
            result = self.compute(self.takes(**inputs.arguments))
        else:
            result = self.compute(**inputs.arguments)
        return result if isinstance(result, Report) else (yield from result)
