"""Tables and reviews in the browser's storage, each as one JSON text that names its format."""

import json
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from goldmines._tables.coaching.review import Review
from goldmines._tables.errors import Refusal, refusal
from goldmines._tables.json_text import json_text
from goldmines._tables.model.stored import from_stored, to_stored
from goldmines._tables.model.table import Table

FORMAT = 1
_DAMAGE = (AttributeError, LookupError, TypeError, ValueError)


class Texts(Protocol):
    """Texts by key, which other tabs change too. The empty text stands for none."""

    def read(self, key: str) -> Awaitable[str]: ...

    def swap(self, key: str, old: str, new: str) -> Awaitable[bool]:
        """Stores the new text for good, unless the old one is no longer there."""


class BrowserTexts:
    """The worker's texts. They fail with an error whose message is a code that the page knows."""

    def __init__(self, texts: Texts) -> None:
        self._texts = texts

    async def read(self, key: str) -> str:
        with _as_refusal():
            return await self._texts.read(key)

    async def swap(self, key: str, old: str, new: str) -> bool:
        with _as_refusal():
            return await self._texts.swap(key, old, new)


@contextmanager
def _as_refusal() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        fault = "browser_full" if "browser_full" in str(error) else "browser_refuses"
        raise Refusal("storage_failed", str(error), {"fault": fault}) from error


def table_key(game_id: str) -> str:
    return f"table/{game_id}"


def review_key(game_id: str) -> str:
    return f"review/{game_id}"


def table_text(table: Table) -> str:
    return json_text({"format": FORMAT, **to_stored(table)})


def read_table(game_id: str, text: str) -> Table:
    if not text:
        raise refusal("game_not_found")
    try:
        stored = json.loads(text)
        if stored["format"] > FORMAT:
            raise Refusal("too_new", "a later release stored this game", {})
        return from_stored(game_id, stored)
    except _DAMAGE as error:
        raise refusal("game_damaged") from error


def review_text(review: Review) -> str:
    return json_text({"format": FORMAT, "state": review.state, "turns": review.turns})


def read_review(text: str) -> Review:
    """One that cannot be read counts as never made, since it can be made again."""
    with suppress(*_DAMAGE):
        stored = json.loads(text)
        if stored["format"] == FORMAT:
            return Review(stored["state"], stored["turns"])
    return Review("none", [])
