"""A calculator's inputs. A field's one name is its form control, address parameter and flag."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from pycalc.errors import InputError, check_range, nearest, quote
from pycalc.framework.numbers import read_number, tidy, write_number
from pycalc.spelling import fold

MORE = "More options"  # the fold for a calculator's rare fields


@dataclass(eq=False, repr=False)
class Field:
    """Free text, and the base of the other kinds of field."""

    name: str
    label: str
    default: str = ""
    _: KW_ONLY
    hint: str = ""
    # The field applies only while each of these earlier fields has one of these values.
    when: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # What it stands at where it does not apply. The command accepts this value for every game.
    otherwise: str | None = None
    defaults: tuple[str, Mapping[str, str]] | None = None  # an earlier field, and its defaults
    labels: tuple[str, Mapping[str, str]] | None = None  # the same, for its label on the page
    # The page shows it only while these hold, but unlike `when` it applies all the same.
    shown: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    inferred: bool = False  # whether the calculator's `infer` may choose it, when it is not given
    section: str = ""  # the title of a fold that holds it on the page
    of_deck: bool = False  # whether it is part of a saved deck on every card page
    symbol: str = ""  # its letter in the page's formula
    editor: str = ""  # the name of a picture or buttons that stand in for typing
    longest: int = 2_000

    @property
    def subject(self) -> str:
        """The label as the subject of a message, quoted if it would not read as one."""
        return self.label if self.label.isalpha() else quote(self.label)

    def default_for(self, inputs: Mapping[str, str]) -> str:
        """The default, given the earlier fields."""
        if self.defaults is None:
            return self.default
        return self.defaults[1].get(inputs.get(self.defaults[0], ""), self.default)

    def read(self, text: str) -> tuple[object, str]:
        """The value, and the plain text that gives the same value again."""
        if len(text) > self.longest:
            limit = f"may have {self.longest:,} characters, not {len(text):,}"
            raise InputError(self.name, f"{limit}. Shorten it.")
        return self._read(text)

    def _read(self, text: str) -> tuple[object, str]:
        return text.strip(), text.strip()

    @property
    def accepts(self) -> str:
        """What the field takes, for help and for the table of limits."""
        return f"text, up to {self.longest:,} characters"


@dataclass(eq=False, repr=False, kw_only=True)
class Whole(Field):
    """A whole number. With no default it may be left empty, which gives None."""

    low: int = 0
    high: int
    follows: str = ""  # the field that its stepper starts from, while it is empty
    rule: str = ""  # its true limits in words, where the calculator checks them itself

    def _read(self, text: str) -> tuple[int | None, str]:
        if not text.strip() and not self.default:
            return None, ""
        number = read_number(text, self.name, self.default or "3")
        if number != int(number):
            raise InputError(self.name, f"must be a whole number, not {quote(text)}.")
        if not self.rule:
            check_range(self.name, int(number), self.low, self.high)
        return int(number), str(int(number))

    @property
    def accepts(self) -> str:
        return self.rule or f"{self.low:,} to {self.high:,}"


@dataclass(eq=False, repr=False, kw_only=True)
class Amount(Field):
    """A number, usually above 0, that need not be whole. Its `unit` may be typed after it."""

    high: int
    unit: str = ""
    may_be_zero: bool = False

    def _read(self, text: str) -> tuple[Fraction, str]:
        typed = tidy(text).removesuffix(self.unit)
        number = read_number(typed, self.name, self.default, thousands=self.high >= 1000)
        if not 0 <= number <= self.high or not (number or self.may_be_zero):
            raise InputError(self.name, f"must be {self.accepts}, not {quote(text)}.")
        return Fraction(number), write_number(number)

    @property
    def accepts(self) -> str:
        return f"{'0 to' if self.may_be_zero else 'more than 0 and at most'} {self.high:,}"


class Money(NamedTuple):
    """An amount and its currency symbol, which may be empty."""

    amount: Fraction
    symbol: str


class Price(Field):
    """A price such as `0.05`, `0,05 €`, `5p` or `$1`."""

    _HIGH = 1_000_000

    def _read(self, text: str) -> tuple[Money, str]:
        typed, symbol, scale = tidy(text), "", 0
        if small := re.fullmatch(r"(.*\d) ?(p|pence|c|¢|cents?)", typed, re.IGNORECASE):
            typed, symbol, scale = small[1], "£" if small[2][0] in "pP" else "$", -2
        elif sign := re.search(r"^[£$€¥₹]|[£$€¥₹]$", typed):
            typed, symbol = typed.replace(sign[0], "", 1), sign[0]
        number = read_number(typed, self.name, "0.05, 5p or $1").scaleb(scale)
        if not 0 <= number <= self._HIGH:
            raise InputError(self.name, f"must be {self.accepts}, not {quote(text)}.")
        return Money(Fraction(number), symbol), symbol + write_number(Decimal(number))

    @property
    def accepts(self) -> str:
        return f"a price from 0 to {self._HIGH:,}"


class Clock(Field):
    """A time of day such as `19:30` or `7.30pm`, as minutes after midnight."""

    def _read(self, text: str) -> tuple[int, str]:
        time = re.fullmatch(r"(\d\d?)(?:[:.h]?([0-5]\d))? ?(?:([ap])\.?m\.?)?", tidy(text).lower())
        if not time or int(time[1]) > (12 if time[3] else 23):
            raise InputError(self.name, f"must be {self.accepts}, not {quote(text)}.")
        hour = int(time[1]) % 12 + 12 * (time[3] == "p") if time[3] else int(time[1])
        return 60 * hour + int(time[2] or 0), f"{hour}:{time[2] or '00'}"

    @property
    def accepts(self) -> str:
        return "a time, like 19:30 or 7:30 pm"


class Span(Field):
    """A range of whole numbers such as `35-40`, or empty for None."""

    def _read(self, text: str) -> tuple[range | None, str]:
        if not text.strip():
            return None, ""
        ends = re.fullmatch(r"(\d{1,6}) ?(?:[-–]|to|or|and|\.\.|,(?!\d{3})) ?(\d{1,6})", tidy(text))
        if not ends or int(ends[1]) > int(ends[2]):
            raise InputError(
                self.name, f"must run from low to high, like 35-40, not {quote(text)}."
            )
        return range(int(ends[1]), int(ends[2]) + 1), f"{int(ends[1])}-{int(ends[2])}"

    @property
    def accepts(self) -> str:
        return "a range, like 35-40"


@dataclass(eq=False, repr=False, kw_only=True)
class Choice(Field):
    """One of `options`, which maps each value to its label. Either may be typed."""

    options: Mapping[str, str]
    # Headings that part the options. The page makes a button of each, above the menu.
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def _read(self, text: str) -> tuple[object, str]:
        def key(word: str) -> str:
            return re.sub(r"[ _-]", "", fold(tidy(word)))

        for value, label in self.options.items():
            if text == value or key(text) in (key(value), key(label)):
                return value, value
        guess = nearest(text, self.options)
        fix = f" Did you mean {guess}?" if guess else ""
        raise InputError(self.name, f"must be {self.accepts}, not {quote(text)}.{fix}")

    @property
    def accepts(self) -> str:
        *most, last = self.options
        return f"{', '.join(most)} or {last}" if most else last


@dataclass(eq=False, repr=False, kw_only=True)
class Switch(Choice):
    """Yes or no, as a bool."""

    options: Mapping[str, str] = field(default_factory=lambda: {"yes": "Yes", "no": "No"})

    def _read(self, text: str) -> tuple[bool, str]:
        word = super()._read(text)[1]
        return word == "yes", word


class DeckName(Field):
    """The name that a deck is saved under. On the page, the saved decks come with it."""


@dataclass(eq=False, repr=False, kw_only=True)
class Document(Field):
    """Many lines. The command takes a path to them, and an address keeps them in its fragment."""

    pasted: bool = True  # False if its editor fills it, and the reader need not see it
    inline: bool = False  # whether the command also takes one line of it, in place of a path

    def _read(self, text: str) -> tuple[str, str]:
        plain = "".join(f"{line}\n" for line in text.rstrip().splitlines())
        return plain, plain

    @property
    def accepts(self) -> str:
        return f"a file, up to {self.longest:,} characters"
