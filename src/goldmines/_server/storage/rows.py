"""A table as a row of `games`, and back."""

from datetime import UTC, datetime
from typing import Any

from goldmines._tables.json_text import json_text
from goldmines._tables.model.stored import from_stored, to_stored
from goldmines._tables.model.table import Table

from .listing import listing_columns


def to_row(table: Table) -> dict[str, Any]:
    indexed = {"waits_for_bot": table.moves_by_itself, "changed_at": datetime.now(UTC)}
    indexed |= listing_columns(table)
    players = [seat.player for seat in table.seats]
    return to_stored(table) | indexed | {"players": json_text(players) if any(players) else None}


def from_row(row: Any) -> Table:
    return from_stored(row.id, row._mapping)
