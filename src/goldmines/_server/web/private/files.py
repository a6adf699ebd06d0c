"""Serves the page's files from memory, compressed once."""

import asyncio
import gzip
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from goldmines._page_files import MEDIA_TYPES, index_page, page_files, release_of
from goldmines._tables.errors import refusal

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
        return Response(content, 200, headers, MEDIA_TYPES[Path(name).suffix])

    @router.api_route("/", methods=["GET", "HEAD"])
    async def index(request: Request) -> Response:
        return await answer(request, "index.html")

    @router.get("/page/files/{release}/{name:path}")
    async def file(release: str, name: str, request: Request) -> Response:
        return await answer(request, name, release)

    return router


@cache
def _page() -> _Page:
    files = page_files("server")
    release = release_of(files)
    files["index.html"] = index_page(files, f"/page/files/{release}")
    return _Page(release, {name: gzip.compress(data, mtime=0) for name, data in files.items()})
