"""The tables in play, kept so that a move needs neither a read nor a replay."""

import time
from dataclasses import dataclass, field

from goldmines._tables.model.table import Table
from goldmines._tables.views.writer import ViewWriter

IDLE_SECONDS = 120.0
MOST_TABLES = 2500


@dataclass(slots=True)
class _Held:
    table: Table
    used_at: float = 0.0
    views: ViewWriter = field(default_factory=ViewWriter)


class TableCache:
    """Never the truth: another process may have changed any of these tables."""

    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}  # The longest idle comes first.

    def __len__(self) -> int:
        return len(self._held)

    def get(self, game_id: str) -> Table | None:
        held = self._held.get(game_id)
        return held.table if held else None

    def keep(self, table: Table) -> None:
        held = self._held.pop(table.id, None) or _Held(table)
        held.table, held.used_at = table, time.monotonic()
        self._held[table.id] = held
        if len(self._held) > MOST_TABLES:
            del self._held[next(iter(self._held))]

    def forget(self, game_id: str) -> None:
        self._held.pop(game_id, None)

    def view_text(self, table: Table) -> str:
        held = self._held.get(table.id)
        return (held.views if held and held.table is table else ViewWriter()).text(table)

    def sweep(self) -> None:
        idle_since = time.monotonic() - IDLE_SECONDS
        for game_id, held in list(self._held.items()):
            if held.used_at < idle_since or held.table.is_over:
                del self._held[game_id]
