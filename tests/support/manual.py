"""Reads the manual's pages."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]

_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.M | re.S)


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def examples(page, language):
    return [code for kind, code in _BLOCK.findall(text_of(page)) if kind == language]


def prose(page):
    return _BLOCK.sub("", text_of(page))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
