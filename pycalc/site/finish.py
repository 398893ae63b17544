"""Make a built folder of pages live: add the runtime, our assets, and the service worker."""

import gzip
import json
import re
from pathlib import Path
from urllib.parse import quote, urljoin, urlsplit

import htpy as h

from pycalc.decks.facts.catalogue import SOURCES, catalogue_of
from pycalc.site import formulas, head, presets, runtime
from pycalc.site.cache import digest, npm_packages
from pycalc.terminal import write_stderr

_ASSETS = Path(__file__).parents[1] / "browser/assets"
_ICONS = {size: f"icon-{size}.png" for size in (192, 512)}
# Source maps, and search in other languages, are nothing that a reader's visit asks for.
_NOT_STORED = re.compile(r"\.(map|gz)$|/lunr/|(^|/)\.")


def _files(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _manifest(name: str, app: str) -> bytes:
    icons = [
        {"src": app + icon, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size, icon in _ICONS.items()
        for purpose in ("any", "maskable")
    ]
    manifest = {"name": name, "short_name": name, "start_url": "./", "scope": "./", "icons": icons}
    colours = {"theme_color": "#00695c", "background_color": "#ffffff"}
    return json.dumps({**manifest, **colours, "display": "standalone"}).encode()


def _app_files(*, is_our_site: bool) -> dict[str, bytes]:
    """The page's assets. The style sheets are joined, as each one would hold up the first paint."""
    files = _files(_ASSETS)
    styles = b"\n".join(files.pop(name) for name in [*files] if name.endswith(".css"))
    if not is_our_site:  # The pages that a calculator leads on to are not there.
        styles += b"[data-onward] { display: none; }\n"
    morphdom = (npm_packages() / "morphdom/dist/morphdom-esm.js").read_bytes()
    return {**files, "style.css": styles, "math.woff2": formulas.font(), "morphdom.js": morphdom}


def _catalogues() -> dict[str, tuple[str, bytes]]:
    """The path and the gzipped bytes of each catalogue that `pycalc catalogue` has fetched."""
    found = {}
    for game, source in SOURCES.items():
        if catalogue := catalogue_of(game):
            data = gzip.compress(catalogue.text.encode(), mtime=0)
            found[game] = f"assets/catalogue/{game}.{digest(data)[:12]}.bin", data
        else:
            write_stderr(
                f"pycalc: there is no catalogue from {source}; `pycalc catalogue` fetches one."
            )
    return found


def finish_site(folder: Path, *, name: str, site_url: str, offline: bool, strict: bool) -> None:
    """`offline` adds the service worker and the app manifest, and `strict` the security policy."""
    built, python = _files(folder), runtime.assemble()
    assets = _app_files(is_our_site="bingo-caller/index.html" in built)
    catalogues = _catalogues()
    stored = {path: data for path, data in built.items() if not _NOT_STORED.search(path)}
    parts = [*stored.values(), *python.files.values(), *assets.values(), bytes([offline])]
    build = digest(*parts, *(data for _, data in catalogues.values()))[:12]
    app = f"assets/pycalc/{build}/"
    paths = {game: path for game, (path, _) in catalogues.items()}
    settings = {"build": build, "offline": offline, "runtime": python.config, "catalogues": paths}
    assets["settings.js"] = f"export default {json.dumps(settings)};\n".encode()
    service_worker = assets.pop("service-worker.js")
    added = python.files | {app + path: data for path, data in assets.items()}

    pages = {path: data.decode() for path, data in built.items() if path.endswith(".html")}
    policy = head.security_policy([*pages.values()])
    modules = [app + path for path in assets if path.endswith(".js")]
    if offline:
        modules += python.modules
    for path, page in pages.items():
        # The 404 page is served at any depth, so its links cannot be relative.
        root = (urlsplit(site_url).path or "/") if path == "404.html" else "../" * path.count("/")
        tags = [head.script_tags(root, app, build, modules)]
        if offline:
            tags += [
                h.link(rel="manifest", href=f"{root}manifest.webmanifest"),
                h.link(rel="apple-touch-icon", href=root + app + _ICONS[192]),
                head.preview_tags(page, urljoin(site_url, app + _ICONS[512])),
            ]
        live = page.replace("</head>", f"{h.fragment[tags]}</head>", 1)
        added[path] = (head.add_policy(live, policy) if strict else live).encode()

    added["pycalc-build.txt"] = build.encode()
    if offline:
        added["manifest.webmanifest"] = _manifest(name, app)
        hashes = {quote(path): digest(data) for path, data in (stored | added).items()}
        site = json.dumps({"build": build, "files": hashes})
        added["service-worker.js"] = f"self.site = {site};\n".encode() + service_worker
    added |= dict(catalogues.values())  # Deck pages store these themselves; no other needs them.
    # These serve only until Python has come, so they are not stored either.
    answers = presets.answers(json.dumps(python.config).encode())
    added |= {f"{app}presets/{name}": data for name, data in answers.items()}
    for path, data in added.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
