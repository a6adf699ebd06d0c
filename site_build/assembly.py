"""Puts the page and the engine together as static files, whose every address is relative."""

import base64
import hashlib
import json
from collections.abc import Mapping

from goldmines._page_files import CONTENT_POLICY, THEME_COLOUR, index_page, page_files, release_of

from .bundling import bundled
from .engine.compression import gzipped

SERVICE_WORKER = "service-worker.js"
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
    page["engine.json"] = json.dumps(needed).encode()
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
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        '<meta name="referrer" content="no-referrer">'
        f'<meta name="theme-color" content="{THEME_COLOUR}">'
        '<link rel="apple-touch-icon" href="FILES/icon-192.png">'
    )


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"
