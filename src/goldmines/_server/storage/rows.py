"""A table as a row of `games`, and back."""

import json
from datetime import UTC, datetime
from typing import Any

from goldmines._library.records import from_record, to_record
from goldmines._tables.json_text import json_text
from goldmines._tables.model.clock import Clock
from goldmines._tables.model.table import Options, Seat, Table, UndoRequest, flat


def to_row(table: Table) -> dict[str, Any]:
    clock, request = table.clock, table.undo_request
    social = {
        "seats": [flat(seat) for seat in table.seats],
        "undos": table.undos,
        "clock": clock and {"seconds": clock.seconds, "running": clock.running},
        "undo_request": request and flat(request),
        "chat": table.chat,
        "rematch": table.rematch,
        "opener_hash": table.opener_hash,
        "owed_by_chance": table.owed_by_chance,
    }
    return {
        "version": table.version,
        "revision": table.revision,
        "record": json_text(to_record(table.game)),
        "options": json_text(flat(table.options)),
        "company": json_text(social),
        "waits_for_bot": table.moves_by_itself,
        "deadline": clock and clock.deadline,
        "advanced_at": table.advanced_at,
        "changed_at": datetime.now(UTC),
    }


def from_row(row: Any) -> Table:
    """Raises `KeyError`, `TypeError` or `ValueError` for a damaged one."""
    social = json.loads(row.company)
    seats = tuple(Seat(**seat) for seat in social["seats"])
    clock, request = social.get("clock"), social.get("undo_request")
    return Table(
        id=row.id,
        version=row.version,
        seats=seats,
        options=Options(**json.loads(row.options)),
        game=from_record(json.loads(row.record)),
        revision=row.revision,
        advanced_at=row.advanced_at,
        undos=social.get("undos", 0),
        clock=clock and Clock(tuple(clock["seconds"]), clock["running"], row.deadline),
        undo_request=request and UndoRequest(**request | {"agreed": tuple(request["agreed"])}),
        chat=tuple(map(tuple, social.get("chat", ()))),
        rematch=social.get("rematch"),
        opener_hash=social.get("opener_hash"),
        owed_by_chance=tuple(social.get("owed_by_chance", ())),
    )
