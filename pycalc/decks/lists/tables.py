"""Lists with named fields: spreadsheets, and the XML of MTGO and Cockatrice."""

import csv
import re
from collections.abc import Iterator
from xml.parsers import expat

from pycalc.decks.lists.headings import heading_words, is_known, is_main, outside_section
from pycalc.decks.lists.model import MAX_LINE, ParsedList
from pycalc.errors import InputError
from pycalc.spelling import fold

_HEADERS = {
    "count": ("count", "quantity", "qty", "copies", "amount"),
    "name": ("name", "card", "card name"),
    "board": ("board", "section", "zone"),
    "sideboard": ("sideboard", "sideboarded"),
    "label": ("category", "categories", "type"),
}
_COUNT = re.compile(r"'?x?(\d{1,6})(?:[.,]0{1,2})?\s*x?", re.IGNORECASE)
_HEADER_WITHIN = 20  # lines; a title may come first


def read_xml(lines: list[str]) -> ParsedList | None:
    """An MTGO `.dek` or Cockatrice `.cod` file: one element for each printing."""
    first = next((n for n, line in enumerate(lines) if re.match(r"\s*<[?!\w]", line)), None)
    if first is None or not re.search(
        r"<\?xml|<!DOCTYPE|<(?:\w+:|cockatrice_)?Deck\b", "".join(lines), re.I
    ):
        return None
    is_cockatrice = "<cockatrice_deck" in "".join(lines)
    found = ParsedList("Cockatrice file" if is_cockatrice else "MTGO .dek file")
    zone = ""
    found.skipped = [(n, line.strip()) for n, line in enumerate(lines[:first], 1) if line.strip()]
    parser = expat.ParserCreate(encoding="utf-8")

    def refuse_dtd(*_: object) -> None:
        raise InputError("list", "is XML with a DTD, which is not read. Remove its DOCTYPE.")

    def element(tag: str, attributes: dict[str, str]) -> None:
        nonlocal zone
        fields = {key.casefold(): value.strip() for key, value in attributes.items()}
        kind, name = tag.rpartition(":")[2].casefold(), fields.get("name", "")
        if kind == "zone":
            zone = name
        if kind not in ("cards", "card"):
            return
        count = _COUNT.fullmatch(fields.get("quantity") or fields.get("number", ""))
        if count and fold(name) and len(name) <= MAX_LINE:
            aside = fields.get("sideboard", "").casefold() in ("true", "1")
            found.add(name, int(count[1]), "Sideboard" if aside else outside_section(zone))
        else:
            number = first + parser.CurrentLineNumber
            found.unread.append((number, lines[number - 1][:MAX_LINE].strip()))

    parser.StartDoctypeDeclHandler = refuse_dtd
    parser.StartElementHandler = element
    try:
        parser.Parse("\n".join(lines[first:]).strip().encode("utf-8", "replace"), True)
    except expat.ExpatError as error:
        where = f"line {first + error.lineno}"
        raise InputError("list", f"is XML that is broken at {where}. Export it again.") from None
    return found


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


def _guess_columns(lines: list[str]) -> tuple[int, str, dict[str, int]] | None:
    """With no header: a column of counts, the first column of words, and any next one."""
    filled = [line for line in lines if line.strip(",;\t ")]
    for separator in "\t;,":
        rows = [cells for line in filled if len(cells := _cells(line, separator)) > 1]
        rows = [row for row in rows if sum(map(bool, row)) > 1]
        widths = set(map(len, rows))
        if len(rows) < max(2, len(filled) / 2) or len(widths) != 1:
            continue
        # Two columns are read as lines, where a name may hold a comma with no quotes. Only a
        # count after a tab would be lost that way.
        if widths == {2} and not (separator == "\t" and _COUNT.fullmatch(rows[0][1])):
            continue
        columns = list(zip(*rows, strict=True))
        counts = [n for n, cells in enumerate(columns) if all(map(_COUNT.fullmatch, cells))]
        words = [n for n, cells in enumerate(columns) if not any(map(_COUNT.fullmatch, cells))]
        if counts and words:
            roles = {"count": counts[0], "name": words[0]}
            if len(words) > 1 and any(map(is_known, columns[words[1]])):
                roles["label"] = words[1]
            return -1, separator, roles
    return None


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, str, bool]]:
    """Each row's last line number and text, and whether its quotes are closed."""
    pending = ""
    for number, line in enumerate(lines, 1):
        text = pending + line
        # A quoted cell may run over a line end.
        is_open = bool(re.search(rf'(?:^|[{separator}])"[^"]*$', text)) and text.count('"') % 2 == 1
        if is_open and number < len(lines) and len(pending) < MAX_LINE:
            pending = f"{text} "
        else:
            pending = ""
            yield number, text.strip(" "), not is_open


def read_sheet(lines: list[str]) -> ParsedList | None:
    """Rows with a count column and a name column. A row with one cell of words heads a section."""
    if (header := _find_header(lines) or _guess_columns(lines)) is None:
        return None
    start, separator, columns = header
    found, heading = ParsedList("spreadsheet"), ""
    for number, text, is_whole in _records(lines, separator):
        cells = _cells(text, separator)
        if not any(cells) or number == start + 1:
            continue
        row = {role: cells[place] for role, place in columns.items() if place < len(cells)}
        count, name = _COUNT.fullmatch(row.get("count", "")), row.get("name", "")
        only, *more = filter(None, cells)
        is_repeat = start >= 0 and text == lines[start].strip(" ")
        if number <= start or fold(name) in ("total", "totals") or is_repeat:
            found.skipped.append((number, text))
        elif count and fold(name) and len(name) <= MAX_LINE and is_whole:
            label, aside = (
                row.get("label", ""),
                fold(row.get("sideboard", "")) in ("yes", "true", "1"),
            )
            sections = map(outside_section, (row.get("board", ""), label, heading))
            outside = "Sideboard" if aside else next(filter(None, sections), None)
            found.add(name, int(count[1]), outside, label, "" if is_main(heading) else heading)
        elif not more and (
            is_known(heading_words(only)) or (not name and heading_words(only).istitle())
        ):
            heading = heading_words(only)
            found.skipped.append((number, text))
        else:
            found.unread.append((number, text))
    return found
