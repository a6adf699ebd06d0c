"""The API's reference: a page made from the OpenAPI schema, which needs no other host."""

import re
from html import escape
from typing import Any

from fastapi import APIRouter, FastAPI, Response
from fastapi.responses import HTMLResponse

Schema = dict[str, Any]

INTRODUCTION = """\
Bodies and answers are JSON. A token is sent as `Authorization: Bearer TOKEN`.

`WS /api/games/{id}/live` sends the `View` at once, and again for each new version. \
To be shown as connected, send `{"token": "TOKEN"}` as the first message, never in the address. \
A refusal comes as an `Error`, and the socket closes with 4000 plus its status."""


def reference_routes(app: FastAPI) -> APIRouter:
    router = APIRouter()

    @router.get("/docs")
    async def docs() -> Response:
        return HTMLResponse(_page(app.openapi()))

    return router


def _page(schema: Schema) -> str:
    info = schema["info"]
    routes = [
        _route(f"{method.upper()} {path}", route)
        for path, methods in schema["paths"].items()
        for method, route in methods.items()
    ]
    shapes = [_shape(name, shape) for name, shape in schema["components"]["schemas"].items()]
    return f"""<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{info["title"]}</title><link rel="icon" href="/page/files/any/icon.svg">
<link rel="stylesheet" href="/page/files/any/styles/all.css">
<main class="reference"><h1>{info["title"]} {info["version"]}</h1>
<p>{_text(info["description"])}</p><p>For programs: <a href="/openapi.json">openapi.json</a>.</p>
<h2>Routes</h2>{"".join(routes)}<h2>Shapes</h2>{"".join(shapes)}</main></html>"""


def _route(title: str, route: Schema) -> str:
    rows = [("Token", f"The {whose}’s") for scheme in route.get("security", ()) for whose in scheme]
    if "requestBody" in route:
        rows.append(("Body", _content(route["requestBody"])))
    for status, answer in route["responses"].items():
        rows.append((status, _content(answer) if status < "300" else _text(answer["description"])))
    about = f"{route['summary'].capitalize()}. {route['description']}"
    return _section(f"<code>{escape(title)}</code>", about, rows)


def _shape(name: str, shape: Schema) -> str:
    rows = [
        (
            f"<code>{key}</code>" + ("" if key in shape.get("required", ()) else " (optional)"),
            f"{_type(part)}<br>{_text(part.get('description', ''))}",
        )
        for key, part in shape.get("properties", {}).items()
    ]
    title = f'<span id="{name}">{name}</span>'
    return _section(title, "", rows or [("One of", _type(shape))])


def _section(title: str, about: str, rows: list[tuple[str, str]]) -> str:
    entries = "".join(f"<dt>{name}</dt><dd>{value}</dd>" for name, value in rows)
    return f'<section class="box"><h3>{title}</h3><p>{_text(about)}</p><dl>{entries}</dl></section>'


def _content(carrier: Schema) -> str:
    return _type(carrier["content"]["application/json"]["schema"])


def _type(part: Schema) -> str:
    if "$ref" in part:
        name = part["$ref"].rpartition("/")[2]
        return f'<a href="#{name}">{name}</a>'
    if "anyOf" in part:
        return " or ".join(map(_type, part["anyOf"]))
    if "enum" in part or "const" in part:
        return ", ".join(_text(f"`{value}`") for value in part.get("enum") or [part["const"]])
    return f"list of {_type(part['items'])}" if "items" in part else str(part["type"])


def _text(markdown: str) -> str:
    return re.sub("`(.+?)`", r"<code>\1</code>", escape(markdown)).replace("\n", "<br>")
