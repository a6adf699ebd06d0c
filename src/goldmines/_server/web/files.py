"""Serves the page's files from memory, compressed once."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from ..catalogue import catalogue
from ..errors import refusal

PAGE = Path(__file__).parent.parent / "page"

# Not left to `mimetypes`, which on some Windows machines calls a script plain text.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True, slots=True)
class _File:
    plain: bytes
    compressed: bytes
    media_type: str
    tag: str


def file_routes() -> APIRouter:
    router = APIRouter()
    files = _files()

    @router.api_route("/", methods=["GET", "HEAD"])
    async def index(request: Request) -> Response:
        return _answer(request, files["index.html"])

    @router.get("/page/files/{name:path}")
    async def file(name: str, request: Request) -> Response:
        if name not in files:
            raise refusal("not_found")
        return _answer(request, files[name])

    return router


@cache
def _files() -> dict[str, _File]:
    contents = {
        path.relative_to(PAGE).as_posix(): path.read_bytes()
        for path in sorted(PAGE.rglob("*"))
        if path.suffix in _TYPES
    }
    # One style sheet, and every module announced at once, spare the browser many round trips.
    styles = [name for name in contents if name.startswith("styles/")]
    contents["style.css"] = b"\n".join(contents.pop(name) for name in styles)
    preloads = "".join(
        f'<link rel="modulepreload" href="/page/files/{name}">'
        for name in contents
        if name.endswith(".js")
    )
    contents["index.html"] = contents["index.html"].replace(b"<!--modules-->", preloads.encode())
    contents["catalogue.json"] = json.dumps(catalogue(), separators=(",", ":")).encode()
    return {name: _file(name, content) for name, content in contents.items()}


def _file(name: str, content: bytes) -> _File:
    tag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
    return _File(content, gzip.compress(content, mtime=0), _TYPES[Path(name).suffix], tag)


def _answer(request: Request, file: _File) -> Response:
    headers = {"ETag": file.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if request.headers.get("if-none-match") == file.tag:
        return Response(status_code=304, headers=headers)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(file.plain, 200, headers, file.media_type)
    return Response(file.compressed, 200, {**headers, "Content-Encoding": "gzip"}, file.media_type)
