"""What comes out of the printer, as read from a real PDF."""

import re
from itertools import product

import pypdfium2
import pytest

from tests.browser.launch import NAME
from tests.support import report

pytestmark = pytest.mark.skipif(NAME != "chromium", reason="Only Chromium can save a PDF.")

SCALE = 2  # pixels for each point
PAIRS = "\n".join(f"clue {number} = answer {number}" for number in range(30))
GAMES = [
    *({"game": game} for game in ("30", "50", "75", "80", "90", "loteria")),
    {"game": "words", "size": "3", "words": "a, b, c, d, e, f, g, h, i"},
    {"game": "clues", "size": "5", "words": PAIRS},
]
WIDEST = {"title": "W" * 30 + " " + "W" * 29, "set": "W" * 20}
AS_ON_THE_SITE = "<style>body { margin: 0 } .pc-sheets { break-after: page }</style>"


class Paper:
    """One page of a PDF. Its text may have been clipped away, so this looks at the ink too."""

    def __init__(self, page):
        self.letters = page.get_textpage()
        places = range(self.letters.count_chars())
        self.text = "".join(chr(pypdfium2.raw.FPDFText_GetUnicode(self.letters, n)) for n in places)
        self.bitmap = page.render(scale=SCALE, grayscale=True)
        self.pixels, self.height = bytes(self.bitmap.buffer), page.get_height()

    def row(self, y):
        return self.pixels[y * self.bitmap.stride :][: self.bitmap.width]

    def has_ink(self, left, bottom, right, top):
        starts = range(int((self.height - top) * SCALE), int((self.height - bottom) * SCALE) + 1)
        first, last = int(left * SCALE), int(right * SCALE) + 1
        stride = self.bitmap.stride
        return any(min(self.pixels[y * stride + first : y * stride + last]) < 200 for y in starts)

    def is_whole(self, place):
        """Whether a letter has ink near both its top and its bottom."""
        left, bottom, right, top = self.letters.get_charbox(place)
        third = (top - bottom) / 3
        ends = [(bottom, bottom + third), (top - third, top)]
        return all(self.has_ink(left, low, right, high) for low, high in ends)

    def printed(self, pattern):
        """The matches of a pattern that can be seen in full."""
        return [
            found[0]
            for found in re.finditer(pattern, self.text)
            if all(self.is_whole(at) for at in range(*found.span()) if self.text[at].isalnum())
        ]


@pytest.fixture
def print_out(browser):
    """Gives the pages of the documents that `--html` writes for these inputs, as one print job."""
    page = browser.new_page()

    def print_out(*every):
        documents = [report("bingo-print", texts).attachment.document() for texts in every]
        page.set_content("".join(documents) + AS_ON_THE_SITE)
        return map(Paper, pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True)))

    yield print_out
    page.close()


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("per_sheet", [1, 2, 4, 6])
def test_every_layout_prints_the_set_and_number_under_the_widest_title(print_out, paper, per_sheet):
    layout = WIDEST | {"paper": paper, "per-sheet": str(per_sheet), "count": str(per_sheet)}
    pages = print_out(*(game | layout for game in GAMES))
    found = [page.printed(r"Set W{20}, (?:card|ticket) \d") for page in pages]
    numbers = [[int(name[-1]) for name in names] for names in found if names]
    assert numbers == [[*range(1, per_sheet + 1)]] * len(GAMES)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("St Mary’s Hospice Grand Spring Charity Bingo Night", "MAY24"),
        ("W" * 60, "W" * 20),
        ("🎉" * 60, "Щ" * 20),
    ],
    ids=["usual", "wide", "other alphabets"],
)
def test_the_narrowest_card_of_a_book_shows_its_page_set_and_number(print_out, title, name):
    books = {"first": "1000", "count": "1", "pages": "6", "programme": "x;" * 30, "per-sheet": "6"}
    sheet, _calls = print_out(books | {"game": "30", "title": title, "set": name})
    assert len(sheet.printed(f"Set {name}, card 1000")) == 6
    assert sheet.printed(r"Page \d, for games \d, \d+, \d+")[1] == "Page 2, for games 2, 8, 14"
    if name == "MAY24":
        assert len(sheet.printed(title)) == 6


def test_the_call_sheet_has_the_whole_of_its_right_border_on_both_papers(print_out):
    every = [
        {"game": game, "paper": paper, "count": "1"}
        for game, paper in product(("75", "90"), ("a4", "letter"))
    ]
    call_sheets = [page for page in print_out(*every) if "Call sheet" in page.text]
    for page, across in zip(call_sheets, (15, 15, 10, 10), strict=True):
        # A line just under the second row's text meets only the sides of the boxes.
        _, bottom, _, _ = page.letters.get_charbox(page.text.index(str(across + 1)))
        row = page.row(int((page.height - bottom + 12) * SCALE))
        sides = [sum(255 - pixel for pixel in side) for side in re.findall(rb"[^\xff]+", row)]
        assert len(sides) == across + 1
        assert sides[-1] > 0.9 * sides[0]
