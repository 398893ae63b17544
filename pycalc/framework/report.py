"""A calculator's result, as plain data. Everything that a person sees is rendered from this."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from pycalc.errors import InputError
from pycalc.framework import wording
from pycalc.framework.formula import Step
from pycalc.framework.kinds import CHANCE, COUNT, Cell, Style, ValueKind, show
from pycalc.framework.wording import Number
from pycalc.probability.estimate import Estimate

if TYPE_CHECKING:
    from pycalc.bingo.shared.shown_cards import ShownCards


class Value(NamedTuple):
    """A named result. The type of its number tells how it was found."""

    label: str
    number: Number
    kind: ValueKind
    aside: str = ""  # another way to say it
    style: Style | None = None  # where the kind's usual one will not do
    listed: bool = True  # False if it is beside the reader's question, and is kept for programs

    @property
    def text(self) -> str:
        """The number as it is shown."""
        return show(self.number, self.kind, self.style)

    @property
    def method(self) -> str:
        """`exact`, `computed` (an exact method in floating point) or `simulated`."""
        if isinstance(self.number, int | Fraction):
            return "exact"
        return "simulated" if isinstance(self.number, Estimate) else "computed"

    @property
    def remark(self) -> str:
        """What to print beside the text: an interval, the aside, or "1 in X" for a chance."""
        if isinstance(self.number, Estimate):
            if self.number.bound:
                return "too rare to simulate"
            low, high = (show(end, self.kind, self.style) for end in self.number.interval)
            if low == high:
                return "simulated"
            span = f"{low} or more" if high == "100%" else f"{low} to {high}"
            return f"simulated; 95% interval {span}"
        if self.kind is CHANCE and not self.aside:
            return wording.one_in(self.number)
        return self.aside


def total(label: str, number: int) -> Value:
    """A value that is a count, with words for it if it is long."""
    return Value(label, number, COUNT, wording.in_words(number))


class Column(NamedTuple):
    """A table's column."""

    label: str
    kind: ValueKind
    style: Style | None = None  # where the kind's usual one will not do

    def show(self, cell: Cell) -> str:
        """One of its cells, as shown."""
        return show(cell, self.kind, self.style)


class Chart(NamedTuple):
    """A table's column as bars, against its first column, and perhaps a second as a line."""

    caption: str  # what the picture shows, as a sentence
    columns: tuple[int, ...] = (1,)
    asked: range | None = None  # the bars that the question is about; by default the marked one
    sets: str = ""  # the field that a tap on a bar sets, to the bar's first cell
    choices: Mapping[str, str] | None = None  # or else to this text, by that cell
    log: bool = False


class Table(NamedTuple):
    """Rows of raw numbers. `mark` is the first cell of the reader's own row."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    mark: Cell = None
    chart: Chart | None = None
    note: str = ""
    at_a_glance: bool = False  # whether it stands beside the answer, and not in the tab of tables
    is_notice: bool = False  # whether it is shown whole, and can be printed alone to pin up

    def texts(self, row: Sequence[Cell], columns: Sequence[int] = ()) -> list[str]:
        """A row, or some columns of it, as shown."""
        return [self.columns[n].show(row[n]) for n in columns or range(len(row))]


class Figure(NamedTuple):
    """One of the few values that stand beside the headline, with the words that follow it."""

    value: str  # its name in the report
    caption: str
    unit: str = ""  # a noun in the singular, such as "call"


class Link(NamedTuple):
    """A page for the reader's next step, with inputs that spare them retyping."""

    label: str
    page: str
    texts: Mapping[str, str]
    private: Mapping[str, str]  # inputs for the fragment, which is never sent to the host


class Report(NamedTuple):
    """The first value is the headline. The first table is the one that is charted beside it, and
    the one that `--csv` gives.
    """

    answer: str
    values: Mapping[str, Value]
    working: Sequence[Step] = ()
    assumptions: Sequence[str] = ()
    tables: Sequence[Table] = ()
    warnings: Sequence[str] = ()
    figures: Sequence[Figure] = ()  # three at most
    unit: str = ""  # of the headline, as for a figure
    python: str = ""  # a program that prints the headline
    # A question that has an answer but cannot be what was meant. The page marks the field instead.
    input_error: InputError | None = None
    is_rough: bool = False  # whether it is a first estimate, which a later report replaces
    next_steps: Sequence[Link] = ()
    cards: "ShownCards | None" = None
