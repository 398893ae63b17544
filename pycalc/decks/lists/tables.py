"""Lists with named fields: spreadsheets, and MTGO's XML."""

import csv
import re
from xml.parsers import expat

from pycalc.decks.lists.model import MAX_LINE, DeckList, outside_section
from pycalc.decks.names import fold
from pycalc.errors import InputError

_HEADERS = {
    "count": ("count", "quantity", "qty", "copies", "amount"),
    "name": ("name", "card", "card name"),
    "board": ("board", "section", "zone"),
    "sideboard": ("sideboard", "sideboarded"),
    "label": ("category", "categories", "type"),
}
_COUNT = re.compile(r"'?x?(\d{1,6})(?:[.,]0{1,2})?\s*x?", re.IGNORECASE)
_HEADER_WITHIN = 20  # lines; a title may come first


def read_xml(lines: list[str]) -> DeckList | None:
    """An MTGO `.dek` file: one `Cards` element for each printing."""
    first = next((n for n, line in enumerate(lines) if re.match(r"\s*<[?!\w]", line)), None)
    if first is None or not re.search(r"<\?xml|<!DOCTYPE|<(?:\w+:)?Deck\b", "".join(lines), re.I):
        return None
    deck = DeckList("MTGO .dek file")
    deck.skipped = [(n, line.strip()) for n, line in enumerate(lines[:first], 1) if line.strip()]
    parser = expat.ParserCreate(encoding="utf-8")

    def refuse_dtd(*_: object) -> None:
        raise InputError("list", "is XML with a DTD, which is not read. Remove its DOCTYPE.")

    def element(tag: str, attributes: dict[str, str]) -> None:
        if tag.rpartition(":")[2].casefold() not in ("cards", "card"):
            return
        fields = {key.casefold(): value.strip() for key, value in attributes.items()}
        count, name = _COUNT.fullmatch(fields.get("quantity", "")), fields.get("name", "")
        if count and fold(name) and len(name) <= MAX_LINE:
            aside = fields.get("sideboard", "").casefold() in ("true", "1")
            deck.add(name, int(count[1]), "Sideboard" if aside else None)
        else:
            number = first + parser.CurrentLineNumber
            deck.unread.append((number, lines[number - 1][:MAX_LINE].strip()))

    parser.StartDoctypeDeclHandler = refuse_dtd
    parser.StartElementHandler = element
    try:
        parser.Parse("\n".join(lines[first:]).strip().encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        where = f"line {first + error.lineno}"
        raise InputError("list", f"is XML that is broken at {where}. Export it again.") from None
    return deck


def _cells(line: str, separator: str) -> list[str]:
    row = next(csv.reader([line[: 20 * MAX_LINE]], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in row]


def _find_header(lines: list[str]) -> tuple[int, str, dict[str, int]] | None:
    filled = [place for place, line in enumerate(lines) if line.strip(",;\t ")]
    for place in filled[:_HEADER_WITHIN]:
        for separator in ",;\t|":
            cells = [
                fold(cell).replace("_", " ").strip(".:") for cell in _cells(lines[place], separator)
            ]
            columns = {
                role: cells.index(found[0])
                for role, words in _HEADERS.items()
                if (found := [word for word in words if word in cells])
            }
            if "count" in columns and "name" in columns:
                return place, separator, columns
    return None


def read_sheet(lines: list[str]) -> DeckList | None:
    """Rows under a header that names a count column and a name column."""
    if (header := _find_header(lines)) is None:
        return None
    start, separator, columns = header
    deck = DeckList("spreadsheet")
    pending = ""
    for number, line in enumerate(lines, 1):
        # A quoted cell may run over a line end.
        opens = (
            re.search(rf'(?:^|[{separator}])"[^"]*$', pending + line)
            and (pending + line).count('"') % 2
        )
        if opens and number < len(lines) and len(pending) < MAX_LINE:
            pending += line + " "
            continue
        text, pending = (pending + line).strip(" "), ""
        cells = _cells(text, separator)
        if not any(cells) or number == start + 1:
            continue
        row = {role: cells[place] for role, place in columns.items() if place < len(cells)}
        count, name = _COUNT.fullmatch(row.get("count", "")), row.get("name", "")
        if number <= start or fold(name) in ("total", "totals") or text == lines[start].strip(" "):
            deck.skipped.append((number, text))
        elif count and fold(name) and len(name) <= MAX_LINE and not opens:
            label = row.get("label", "")
            aside = fold(row.get("sideboard", "")) in ("yes", "true", "1")
            outside = outside_section(row.get("board", "")) or outside_section(label)
            deck.add(name, int(count[1]), "Sideboard" if aside else outside, label)
        else:
            deck.unread.append((number, text))
    return deck
