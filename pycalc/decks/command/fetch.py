"""`pycalc catalogue`: fetch card facts from Scryfall and YGOPRODeck into compact files."""

import gzip
import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from http.client import HTTPException, HTTPResponse
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from pycalc import __version__
from pycalc.decks.command.oracle import read_card
from pycalc.decks.facts.catalogue import (
    SOURCES,
    Catalogue,
    catalogue_of,
    catalogue_path,
    read_catalogue,
    write_catalogue,
)
from pycalc.decks.facts.model import Facts
from pycalc.decks.names import front_face
from pycalc.terminal import write_stderr

ADDRESSES = {
    "magic": "https://api.scryfall.com/bulk-data",
    "yugioh": "https://db.ygoprodeck.com/api/v7/cardinfo.php",
}
_HEADERS = {"User-Agent": f"pycalc/{__version__}", "Accept": "application/json;q=0.9,*/*;q=0.8"}
_PATIENCE = 60  # seconds with nothing arriving
# Whatever a service that is down, cut short or changed can cause.
_FAILURES = (
    OSError,
    EOFError,
    HTTPException,
    zlib.error,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
)


def _get(address: str) -> HTTPResponse:
    if urlsplit(address).scheme not in ("http", "https"):
        raise ValueError(f"{address} is not a web address")
    response: HTTPResponse = urlopen(Request(address, headers=_HEADERS), timeout=_PATIENCE)
    return response


def _magic(address: str) -> Iterator[tuple[str, Facts]]:
    """The bulk file is gzipped JSON Lines, and is found through the list of bulk files."""
    with _get(address) as response:
        files = {file["type"]: file for file in json.load(response)["data"]}
    with (
        _get(files["oracle_cards"]["jsonl_download_uri"]) as response,
        gzip.open(response) as lines,
    ):
        cards = [
            (card["name"], read_card(card)) for card in map(json.loads, filter(bytes.strip, lines))
        ]
    # A front face may be another card's whole name, so whole names come last and win.
    yield from ((front_face(name), facts) for name, facts in cards if facts and "//" in name)
    yield from ((name, facts) for name, facts in cards if facts)


def _yugioh(address: str) -> Iterator[tuple[str, Facts]]:
    """A card has a passcode for each of its arts."""
    with _get(address) as response:
        cards = json.load(response)["data"]
    for card in cards:
        types = tuple(kind for kind in ("Monster", "Spell", "Trap") if kind in card["type"])
        if types:
            yield card["name"], Facts(types)
            for art in (card, *card.get("card_images", ())):
                yield str(art["id"]), Facts(types, name=card["name"])


_READERS: dict[str, Callable[[str], Iterator[tuple[str, Facts]]]] = {
    "magic": _magic,
    "yugioh": _yugioh,
}


def _last(game: str) -> Catalogue | None:
    path = catalogue_path(game)
    return read_catalogue(path.read_text("utf-8", "replace")) if path.is_file() else None


def _fetch(game: str, address: str) -> int:
    cards, last = dict(_READERS[game](address)), _last(game)
    if not cards or (last and 2 * len(cards) < last.text.count("\n")):
        raise ValueError(f"it gave only {len(cards):,} cards")
    path = catalogue_path(game)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")  # A failure must not damage the last catalogue.
    draft.write_text(write_catalogue(game, f"{datetime.now(UTC):%Y-%m-%d}", cards), "utf-8")
    draft.replace(path)
    return len(cards)


def fetch_catalogues(addresses: Mapping[str, str]) -> bool:
    """Fetch each game's catalogue, and say how that went. Gives whether all came."""
    all_came = True
    for game, address in addresses.items():
        try:
            names = _fetch(game, address)
        except _FAILURES as error:
            last, all_came = _last(game), False
            kept = f"the catalogue of {last.date}" if last else "only what is built in"
            write_stderr(f"pycalc: {SOURCES[game]} could not be fetched ({error}). Keeping {kept}.")
        else:
            write_stderr(
                f"pycalc: wrote {names:,} names from {SOURCES[game]} to {catalogue_path(game)}"
            )
    return all_came


def files_for_site() -> dict[str, bytes]:
    """Each catalogue that has been fetched, by the name that `catalogue.js` asks for."""
    files = {}
    for game, source in SOURCES.items():
        if catalogue := catalogue_of(game):
            files[f"catalogue/{game}"] = catalogue.text.encode()
        else:
            fix = "`pycalc catalogue` fetches one."
            write_stderr(f"pycalc: there is no catalogue from {source}; {fix}")
    return files
