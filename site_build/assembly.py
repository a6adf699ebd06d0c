"""Puts the page and the engine together as static files, whose every address is relative."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from goldmines._page_files import CONTENT_POLICY, index_page, page_files, release_of, texts

from .bundling import bundled
from .engine.compression import gzipped

ICONS = Path(__file__).with_name("icons")
SERVICE_WORKER = "service-worker.js"
THEME_COLOUR = "#e7d7b6"
_INDEX_DIFFERS = {b"catalogue.json": b"catalogue.bin", b"Safari 16.2": b"Safari 16.4"}


def site_files(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """By path, each after all that it names, so that they can be published in this order."""
    # An engine's file is named after its content, so an update fetches only those that changed.
    paths = {name: f"engine/{release_of({name: data})}/{name}" for name, data in runtime.items()}
    needed = {
        name: {"path": paths[name], "size": len(data)}
        for name, data in runtime.items()
        if name.endswith((".js", ".bin"))
    }
    page = bundled(page_files("site"))
    page |= {icon.name: icon.read_bytes() for icon in sorted(ICONS.iterdir())}
    page["engine.json"] = json.dumps(needed).encode()
    page["manifest.json"] = _manifest()
    page["catalogue.bin"] = gzipped(page.pop("catalogue.json"))
    for of_a_server, of_the_site in _INDEX_DIFFERS.items():
        page["index.html"] = page["index.html"].replace(of_a_server, of_the_site)
    release = release_of(page)
    worker = b"\n".join(
        [page.pop("hosts/site/worker/offline.js"), b"{", page.pop("worker.js"), b"}"]
    )
    index = index_page(page, f"files/{release}", _head())
    del page["index.html"]

    files = {paths[name]: data for name, data in runtime.items()}
    files |= {f"files/{release}/{name}": data for name, data in page.items()}
    hashes = {path: _integrity(data) for path, data in files.items()}
    facts = json.dumps({"name": release, "index": index.decode(), "files": hashes})
    return files | {
        "index.html": index,
        SERVICE_WORKER: f"self.RELEASE = {facts};\n".encode() + worker,
        ".nojekyll": b"",
    }


def _head() -> str:
    # A static host sends no policy, and only a header could forbid framing.
    policy = CONTENT_POLICY.replace("script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'")
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}; manifest-src \'self\'">'
        '<meta name="referrer" content="no-referrer">'
        f'<meta name="theme-color" content="{THEME_COLOUR}">'
        '<link rel="manifest" href="FILES/manifest.json">'
        '<link rel="apple-touch-icon" href="FILES/icon-192.png">'
    )


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": texts("en")["app.name"],
        "description": texts("en")["home.unofficial"],
        "start_url": "../../",
        "scope": "../../",
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
