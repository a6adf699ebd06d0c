"""The page's files, put together for whatever serves them: the server, or the static site."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from ._library.compiled import COMPILED
from ._tables.views.catalogue import catalogue

PAGE = Path(__file__).parent / "_page"
LOCALES = PAGE / "locales"

# Not left to `mimetypes`, which on some Windows machines calls a script plain text.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'"
)
THEME_COLOUR = "#e7d7b6"
# A part's scripts, styles and texts stay out of the first load, until `loadPart` asks for them.
_PARTS = (
    "backup",
    "bga",
    "editor",
    "overlays",
    "positions",
    "teaching",
    "club",
    "lobby",
    "next-tile",
    "push",
    "events",
    "practice",
    "reasons",
    "scorekeeper",
    "study",
)
_SCRIPTS_WHEN_ASKED = (
    *("coach/", "replay/", "worker.js", "engine-worker.js"),
    *(f"{part}/" for part in _PARTS),
)
_CLASSIC_SCRIPT = "old-browser.js"
_SCRIPT_COMMENT = re.compile(rb"/\*\*.*?\*/|^ *// [^\n]*", re.DOTALL | re.MULTILINE)
_STYLE_COMMENT = re.compile(rb"/\*.*?\*/", re.DOTALL)
_INDENTATION = re.compile(rb"^ +", re.MULTILINE)


def page_files(host: Literal["server", "site"]) -> dict[str, bytes]:
    """By name. `index.html` is still to be filled in by `index_page`."""
    files = {
        path.relative_to(PAGE).as_posix(): path.read_bytes()
        for path in PAGE.rglob("*")
        if path.suffix in MEDIA_TYPES and path.parent.parent != LOCALES
    }
    files = {
        name: _lean(files[name], _SCRIPT_COMMENT) if _is_our_script(name) else files[name]
        for name in sorted(files)
        if not name.startswith("hosts/") or name.startswith(f"hosts/{host}/")
    }
    files["core/host.js"] = files["core/host.js"].replace(b"/server/", f"/{host}/".encode())
    # The site has an engine of its own, whichever builds it.
    files["catalogue.json"] = _compact(catalogue(compiled=COMPILED or host == "site"))
    files["manifest.json"] = _compact(_manifest("/" if host == "server" else "../../"))
    for language in sorted(LOCALES.iterdir()):
        parts = _parts_of_texts(language.name)
        for name in _PARTS:
            files[f"locales/{language.name}-{name}.json"] = _compact(parts.pop(name))
        files[f"locales/{language.name}.json"] = _compact(_joined(parts))
    # One style sheet spares the browser many round trips.
    for folder in ("styles", *_PARTS):
        styles = [name for name in files if name.startswith(f"{folder}/") and name.endswith(".css")]
        files[f"{folder}/all.css"] = _lean(b"\n".join(map(files.pop, styles)), _STYLE_COMMENT)
    return files


def release_of(files: Mapping[str, bytes]) -> str:
    """It is part of each file's address, so a browser may keep them for good, and mixes none."""
    return hashlib.sha256(b"".join(files.values())).hexdigest()[:12]


def index_page(files: Mapping[str, bytes], folder: str, head: str = "") -> bytes:
    """For files that are served in that folder. It announces every module at once."""
    scripts = [name for name in files if name.endswith(".js") and name != _CLASSIC_SCRIPT]
    modules = [name for name in scripts if not name.startswith(_SCRIPTS_WHEN_ASKED)]
    preloads = "".join(f'<link rel="modulepreload" href="FILES/{name}">' for name in modules)
    index = files["index.html"].decode().replace("<!--modules-->", preloads)
    return index.replace("<title>", f"{head}<title>").replace("FILES", folder).encode()


def texts(language: str) -> dict[str, object]:
    """All of a language's texts, with those that the page loads only when it needs them."""
    return _joined(_parts_of_texts(language))


def _manifest(top: str) -> dict[str, object]:
    """What a phone needs to install the page. On iOS, only an installed one may notify."""
    english = texts("en")
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return {
        "name": english["app.name"],
        "description": english["home.unofficial"],
        "start_url": top,
        "scope": top,
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": icons,
    }


def _parts_of_texts(language: str) -> dict[str, dict[str, object]]:
    """A language has one file for each part of the page. Most are served as one catalogue."""
    paths = sorted((LOCALES / language).glob("*.json"))
    parts = {path.stem: json.loads(path.read_bytes()) for path in paths}
    # The coach's reasons are a part too, though each expansion's file has its own.
    found = [(part, key) for part in parts.values() for key in part if key.startswith("reason.")]
    parts["reasons"] = {key: part.pop(key) for part, key in found}
    return parts


def _joined(parts: Mapping[str, Mapping[str, object]]) -> dict[str, object]:
    return {key: text for part in parts.values() for key, text in part.items()}


def _is_our_script(name: str) -> bool:
    return name.endswith(".js") and not name.startswith("vendor/")


def _lean(source: bytes, comment: re.Pattern[bytes]) -> bytes:
    """Without comments and indentation, a fifth of the download. Each line keeps its number."""
    return _INDENTATION.sub(b"", comment.sub(lambda found: b"\n" * found[0].count(b"\n"), source))


def _compact(content: object) -> bytes:
    return json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode()
