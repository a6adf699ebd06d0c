"""The shared drawings, kept in the SVG files of this folder.

Each is a `<g id="…">` centred on 0,0, whose two tags alone start at the left margin.
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

_GROUP = re.compile(r'^<g id="([^"]+)".*?^</g>', re.MULTILINE | re.DOTALL)


@cache
def sprites() -> Mapping[str, str]:
    """The markup of each, by id."""
    return {
        group[1]: re.sub(r"\n\s*", "", group[0])
        for sheet in sorted(Path(__file__).parent.glob("*.svg"))
        for group in _GROUP.finditer(sheet.read_text(encoding="utf-8"))
    }


def first_drawn(*ids: str) -> str:
    """The first of these ids that has a drawing."""
    return next(name for name in ids if name in sprites())
