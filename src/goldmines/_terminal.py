"""Keeps users' text from acting on a terminal: file names, bots' names and errors, and tags."""

import re
from typing import Any

from rich.console import Console
from rich.text import Text

# Control codes, line breaks, changes of writing direction, and halves of characters.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escaped(text: str) -> str:
    """On one line, with each such character as Python would write it."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


class PlainConsole(Console):
    """Shows every string, also in a table's cell, as one line of text and never as markup."""

    def __init__(self, *, stderr: bool = False, quiet: bool = False) -> None:
        super().__init__(stderr=stderr, quiet=quiet, markup=False, emoji=False, highlight=False)

    def render_str(self, text: str, **options: Any) -> Text:
        return super().render_str(escaped(text), **options)
