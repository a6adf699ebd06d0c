"""Places sprites as SVG markers, for the page.

A browser copies a sprite's elements for every `<use>` of it, but paints a marker from one copy,
which makes a full board several times cheaper to load and to move. Standalone pictures keep to
`<use>`, because a marker shows nothing while the picture that defines it is hidden.
"""

import re

from .geometry import Point
from .markup import element, placement, use

_STAMP = re.compile(r"url\(#stamp-([^)]+)\)")


def stamp(sprite: str, at: Point = 0, scale: float = 1) -> str:
    """Looks the same as `use`."""
    marker = f"url(#stamp-{sprite})"
    if scale != 1:
        return element("path", d="M0 0h1", marker_start=marker, transform=placement(at, scale))
    return element("path", d=f"M{round(at.real)} {round(at.imag)}h1", marker_start=marker)


def markers_for(markup: str) -> str:
    return "".join(
        element(
            "marker",
            use(sprite),
            id=f"stamp-{sprite}",
            markerUnits="userSpaceOnUse",
            overflow="visible",
        )
        for sprite in sorted(set(_STAMP.findall(markup)))
    )
