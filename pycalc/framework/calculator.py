"""A calculator, declared once for the page, the build and the command."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from pycalc.framework.report import Report
from pycalc.framework.tool import Inputs, Tool
from pycalc.jobs import Progress

# Long work yields its progress, and may yield an early report that lacks its tables.
Work: TypeAlias = Generator[Progress | Report, None, Report]


@dataclass(frozen=True, eq=False, kw_only=True)
class Calculator(Tool[Inputs]):
    """A tool whose form gives a report."""

    presets: Mapping[str, str]  # a label, and its inputs as in an address
    compute: Callable[[Inputs], Report | Work]
    opens_on_defaults: bool = False  # otherwise its page opens on the first of the presets
    prints: bool = False  # whether its report has an attachment with sheets to print
    # False if its answer is a thing, such as cards to print, and not a sum to be explained. Its
    # page then has no tabs for the working, the figures or Python. The command is not affected.
    explains: bool = True
    file: str = ""  # an author's file that holds it, which the command must be told

    @property
    def example(self) -> str:
        """The inputs that its page opens on, as in an address."""
        return "" if self.opens_on_defaults else next(iter(self.presets.values()))

    @property
    def command(self) -> list[str]:
        """The words that start its command line."""
        return ["pycalc", "run", self.file, self.name] if self.file else ["pycalc", self.name]

    def work(self, inputs: Inputs) -> Work:
        """Compute the report, a slice at a time."""
        result = self.compute(inputs)
        return result if isinstance(result, Report) else (yield from result)
