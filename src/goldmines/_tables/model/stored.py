"""A table as the fields in which a database or a browser stores it, and back."""

import json
from collections.abc import Mapping
from typing import Any

from goldmines._library.records import from_record, to_record

from ..json_text import Json, json_text
from .clock import Clock
from .table import Options, Seat, Table, UndoRequest, flat


def to_stored(table: Table) -> Json:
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
        "last_increment_turn": table.last_increment_turn,
    }
    return {
        "version": table.version,
        "revision": table.revision,
        "record": json_text(to_record(table.game)),
        "options": json_text(flat(table.options)),
        "company": json_text(social),
        "deadline": clock and clock.deadline,
        "advanced_at": table.advanced_at,
    }


def from_stored(game_id: str, stored: Mapping[str, Any]) -> Table:
    """Raises `KeyError`, `TypeError` or `ValueError` for a damaged one."""
    social = json.loads(stored["company"])
    seats = tuple(Seat(**seat) for seat in social["seats"])
    clock, request = social.get("clock"), social.get("undo_request")
    return Table(
        id=game_id,
        version=stored["version"],
        seats=seats,
        options=Options(**json.loads(stored["options"])),
        game=from_record(json.loads(stored["record"])),
        revision=stored["revision"],
        advanced_at=stored["advanced_at"],
        undos=social.get("undos", 0),
        clock=clock and Clock(tuple(clock["seconds"]), clock["running"], stored["deadline"]),
        undo_request=request and UndoRequest(**request | {"agreed": tuple(request["agreed"])}),
        chat=tuple(map(tuple, social.get("chat", ()))),
        rematch=social.get("rematch"),
        opener_hash=social.get("opener_hash"),
        owed_by_chance=tuple(social.get("owed_by_chance", ())),
        last_increment_turn=social.get("last_increment_turn", 0),
    )
