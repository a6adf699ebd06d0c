"""One game's views as JSON text, without working out its past again for each."""

from collections.abc import Callable

from ..json_text import json_text
from ..model.table import Table
from .view import event_json, view_without_events


class ViewWriter:
    """Events only pile up until an undo, so each is written once. As text they take little room."""

    def __init__(self, encode: Callable[[object], str] = json_text) -> None:
        self._encode = encode
        self._revision = self._undos = -1
        self._text = ""
        self._events, self._event_count = "", 0

    def text(self, table: Table) -> str:
        if table.revision != self._revision:
            if table.undos != self._undos or table.revision < self._revision:
                self._events, self._event_count = "", 0
            if news := table.game._events_after(self._event_count):
                listed = self._encode([event_json(event, table.game) for event in news])
                self._events += f",{listed[1:-1]}"
                self._event_count += len(news)
            self._text = _with_events(self._encode(view_without_events(table)), self._events[1:])
            self._revision, self._undos = table.revision, table.undos
        return self._text


def _with_events(view_text: str, events: str) -> str:
    """A view ends with the brace of its last key, `page`, and then its own."""
    return f'{view_text[:-2]},"events":[{events}]}}}}'
