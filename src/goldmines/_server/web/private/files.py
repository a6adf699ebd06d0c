"""Serves the page's files from memory, compressed once."""

import asyncio
import gzip
import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from goldmines._tables.errors import refusal
from goldmines._tables.views.catalogue import catalogue

PAGE = Path(__file__).parents[3] / "_page"
LOCALES = PAGE / "locales"
_LOADED_WHEN_ASKED = ("coach/", "scorekeeper/", "worker.js")

# Not left to `mimetypes`, which on some Windows machines calls a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


# A file's address holds a hash of them all, so a browser may keep it for good.
_FOR_GOOD = "public, max-age=31536000, immutable"


@dataclass(frozen=True, slots=True)
class _Page:
    release: str
    compressed: dict[str, bytes]


def file_routes() -> APIRouter:
    router = APIRouter()

    # Drawing the tiles takes a second or two, which after a restart the open games need more.
    @cache
    def making() -> asyncio.Task[_Page]:
        return asyncio.create_task(asyncio.to_thread(_page))

    async def answer(request: Request, name: str, release: str | None = None) -> Response:
        page = await asyncio.shield(making())
        # A page that was opened before an upgrade still asks under the old release.
        caching = _FOR_GOOD if release == page.release else "no-cache"
        if name not in page.compressed:
            raise refusal("not_found")
        content = page.compressed[name]
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
        else:
            content = gzip.decompress(content)
        return Response(content, 200, headers, _TYPES[Path(name).suffix])

    @router.api_route("/", methods=["GET", "HEAD"])
    async def index(request: Request) -> Response:
        return await answer(request, "index.html")

    @router.get("/page/files/{release}/{name:path}")
    async def file(release: str, name: str, request: Request) -> Response:
        return await answer(request, name, release)

    return router


def texts(language: str) -> dict[str, object]:
    """A language has one file for each part of the page, and is served as one catalogue."""
    parts = [json.loads(path.read_bytes()) for path in sorted((LOCALES / language).glob("*.json"))]
    return {key: text for part in parts for key, text in part.items()}


def _compact(content: object) -> bytes:
    return json.dumps(content, separators=(",", ":"), ensure_ascii=False).encode()


@cache
def _page() -> _Page:
    files = {
        path.relative_to(PAGE).as_posix(): path.read_bytes()
        for path in sorted(PAGE.rglob("*"))
        if path.suffix in _TYPES and path.parent.parent != LOCALES
    }
    files["catalogue.json"] = _compact(catalogue())
    for language in sorted(LOCALES.iterdir()):
        files[f"locales/{language.name}.json"] = _compact(texts(language.name))
    # One style sheet, and every module announced at once, spare the browser many round trips.
    styles = [name for name in files if name.startswith("styles/")]
    files["styles/all.css"] = b"\n".join([files.pop(name) for name in styles])
    scripts = [name for name in files if name.endswith(".js")]
    modules = [name for name in scripts if not name.startswith(_LOADED_WHEN_ASKED)]
    preloads = "".join(f'<link rel="modulepreload" href="FILES/{name}">' for name in modules)

    release = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    index = files["index.html"].decode().replace("<!--modules-->", preloads)
    files["index.html"] = index.replace("FILES", f"/page/files/{release}").encode()
    return _Page(release, {name: gzip.compress(data, mtime=0) for name, data in files.items()})
