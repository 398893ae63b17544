"""A file's bytes as text."""

import pytest

from pycalc import InputError
from pycalc.framework.files import MAX_BYTES, decode

WESTERN = ["4 Pokémon", "4 Æther Vial\r\n20 Island", "24 Forêt\r\n4 Île\r\n2 Urza’s Tower"]
WESTERN += [
    "2 × 3\n6 ÷ 2\n" * 9,
    "pää\njää\nyö\nsjö\nälg\nräv",
    "\n".join(f"£{n}" for n in range(30)),
]
RUSSIAN = [
    "20 Лес\r\n4 Шок",
    "24 Лес\r\n4 Молния\r\n4 Эльфы Лановара",
    "Колода\r\n" + "4 Удар Молнии\r\n3 Шок\r\n2 Гнев Бога\r\n20 Гора\r\n" * 4,
]
OTHERS = [
    "\n".join(f"√{n * n}" for n in range(30)),
    "4 稲妻\n20 山",
    "שלום!\nבית",
    "🐄\n🐖 pig",
    "4 Elf\u202eabc\n56 Forest",
]
CASES = [
    *((text, "cp1252") for text in WESTERN),
    *((text, "cp1251") for text in RUSSIAN),
    *((text, "utf-16-le") for text in WESTERN),
    *(
        (text, encoding)
        for text in (*WESTERN, *RUSSIAN, *OTHERS)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")
    ),
]


@pytest.mark.parametrize(("text", "encoding"), CASES)
def test_a_list_reads_back_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding), "list") == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.7\n", "not a text file"),
        (b"PK\x03\x04 a spreadsheet", "not a text file"),
        (b"a" * (MAX_BYTES + 1), "too long"),
    ],
    ids=["pdf", "xlsx", "long"],
)
def test_what_is_not_a_list_is_refused_beside_its_field(data, message):
    with pytest.raises(InputError, match=f"^words is {message}"):
        decode(data, "words")
