"""The tables in play, kept so that a move needs neither a read nor a replay."""

import time
from dataclasses import dataclass, field
from itertools import takewhile

from goldmines._tables.model.table import Table
from goldmines._tables.views.writer import ViewWriter

from ..fast_json import fast_json

IDLE_SECONDS = 120.0
MOST_TABLES = 4000


@dataclass(slots=True)
class _Held:
    table: Table
    used_at: float = 0.0
    views: ViewWriter = field(default_factory=lambda: ViewWriter(fast_json))


class TableCache:
    """Never the truth: another process may have changed any of these tables."""

    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}  # The longest idle comes first.
        self._finished: set[str] = set()

    def __len__(self) -> int:
        return len(self._held)

    def get(self, game_id: str) -> Table | None:
        held = self._held.get(game_id)
        return held.table if held else None

    def keep(self, table: Table) -> None:
        held = self._held.pop(table.id, None) or _Held(table)
        held.table, held.used_at = table, time.monotonic()
        self._held[table.id] = held
        if table.is_over:
            self._finished.add(table.id)
        if len(self._held) > MOST_TABLES:
            del self._held[next(iter(self._held))]

    def forget(self, game_id: str) -> None:
        self._held.pop(game_id, None)

    def view_text(self, table: Table) -> str:
        held = self._held.get(table.id)
        views = held.views if held and held.table is table else ViewWriter(fast_json)
        return views.text(table)

    def sweep(self) -> None:
        idle_since = time.monotonic() - IDLE_SECONDS
        idle = takewhile(lambda game_id: self._held[game_id].used_at < idle_since, self._held)
        for game_id in [*idle, *self._finished]:
            self.forget(game_id)
        self._finished.clear()
