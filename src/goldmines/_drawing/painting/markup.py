"""Writes SVG elements."""

import re
from collections.abc import Mapping

from ..geometry import Point, coordinates

_REFERENCE = re.compile(r'href="#([^"]+)"')


def element(tag: str, content: str = "", /, **attributes: str | float) -> str:
    """Content and values must be markup already. `stroke_width` is written `stroke-width`."""
    written = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def stroke(path: str, colour: str, width: float, **attributes: str | float) -> str:
    """A line, for a group that sets `fill="none"`. An empty path gives nothing."""
    return element("path", d=path, stroke=colour, stroke_width=width, **attributes) if path else ""


def fill(path: str, colour: str, **attributes: str | float) -> str:
    return element("path", d=path, fill=colour, **attributes) if path else ""


def use(name: str, at: Point = 0, scale: float = 1, **attributes: str | float) -> str:
    if scale != 1:
        attributes["transform"] = f"translate({coordinates([at])})scale({scale:g})"
    elif at:
        attributes |= {"x": round(at.real), "y": round(at.imag)}
    return element("use", href=f"#{name}", **attributes)


def needed_by(markup: str, definitions: Mapping[str, str]) -> str:
    """The definitions that some markup refers to, directly or through each other."""
    needed: set[str] = set()
    waiting = _REFERENCE.findall(markup)
    while waiting:
        if (name := waiting.pop()) not in needed:
            needed.add(name)
            waiting += _REFERENCE.findall(definitions[name])
    return "".join(definition for name, definition in definitions.items() if name in needed)
