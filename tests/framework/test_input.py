import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pycalc import InputError
from pycalc.framework import registry
from pycalc.framework.number_fields import Amount, Price, Whole
from pycalc.framework.tool import read_query
from tests.support import answer_request, last_reply

WHOLE = Whole("Deck", "52", name="deck", high=10**12)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *(
            (text, 1000)
            for text in (
                "1,000",
                "1 000",
                "1\u202f000",
                "1'000",
                "１，０００",
                "1e3",
                "10^3",
                "1,000.0",
            )
        ),
        *((text, 52) for text in (" 52 ", "052", "52.0", "52,0", "52.", "+52", "５２", "٥٢")),
        ("1.000.000", 10**6),
        ("1,00,000", 10**5),
    ],
)
def test_whole_numbers_as_people_type_them(text, number):
    assert WHOLE.read(text) == (number, str(number))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1.000",
        "1,5",
        "52.5",
        "1,0000,0",
        "5 2",
        "10²",
        "½",
        "-1",
        "nan",
        "inf",
        "0x10",
        "1e99",
        "9" * 5000,
        ".",
    ],
    ids=lambda text: text[:9],
)
def test_what_is_ambiguous_or_impossible_is_refused(text):
    with pytest.raises(InputError, match=r"^deck "):
        WHOLE.read(text)


@pytest.mark.parametrize(
    ("text", "amount", "plain"),
    [
        ("0,05", "1/20", "0.05"),
        (".05", "1/20", "0.05"),
        ("5p", "1/20", "£0.05"),
        ("£0.05", "1/20", "£0.05"),
        ("0,05 €", "1/20", "€0.05"),
        ("$1", "1", "$1"),
        ("112.5p", "9/8", "£1.1250"),
        ("$1,000.50", "2001/2", "$1000.5"),
    ],
)
def test_prices_keep_their_symbol_and_read_back(text, amount, plain):
    price = Price("Price", name="price")
    assert price.read(text) == price.read(plain)
    assert (price.read(text)[0].amount, price.read(text)[1]) == (Fraction(amount), plain)


def test_a_percentage_has_no_thousands():
    assert Amount("Target", "90", name="target", high=100, unit="%").read("99.999 %")[
        0
    ] == Fraction("99.999")


WORDS = [
    "Land",
    "line",
    "XX/..",
    "|",
    "=",
    ", ",
    " and ",
    " by ",
    "not ",
    "(",
    '"',
    "<u>",
    "0",
    "3",
    "-",
    "\n",
    "other",
]
texts = st.one_of(
    st.text(max_size=30),
    st.integers(-2, 130).map(str),
    st.lists(st.sampled_from(WORDS), max_size=6).map("".join),
    st.sampled_from(["", "1e12", "1000", "0.000000001", "\ud800", "\0"]),
)


@pytest.mark.parametrize("name", registry.calculator_names())
@pytest.mark.parametrize("examples", [30, pytest.param(200, marks=pytest.mark.release)])
def test_any_text_in_any_field_gets_a_report_or_a_clear_refusal(name, examples):
    @settings(max_examples=examples)
    @given(st.data())
    def check(data):
        check_any_text(name, data)

    check()


def check_any_text(name, data):
    calculator = registry.load(name)
    # The last preset of the room is a quick one.
    presets = list(calculator.presets.values())[-1 if name == "bingo-room" else 0 :]
    inputs = read_query(data.draw(st.sampled_from(presets)))
    for field in data.draw(st.lists(st.sampled_from(calculator.fields), min_size=1, max_size=2)):
        inputs[field.name] = data.draw(texts)
    reply = last_reply(answer_request(name, inputs))
    assert reply["type"] in ("answered", "refused"), reply
    if reply["type"] == "refused":
        assert reply["field"] in [field.name for field in calculator.fields]
        assert re.fullmatch(r"[^\n]{10,}[.?]", reply["message"])
    else:
        assert reply["report"]["announce"]
        assert "<u>" not in "".join(reply["report"]["parts"].values())
    fields = [field.name for field in calculator.fields if field.editor]
    drawn = last_reply({"type": "draw", "calculator": name, "fields": fields, "texts": inputs})
    assert "<u>" not in "".join(drawn["editors"].values())
