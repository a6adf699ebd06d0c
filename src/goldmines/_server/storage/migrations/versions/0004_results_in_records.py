"""Forfeits and early endings move from the seats and the options into the game's record.

The record also gets its tags. The day of a game's last change is the best date that is known.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_COLOURS = ("red", "blue", "yellow", "green", "black", "pink")
_JSON_COLUMNS = ("record", "options", "company")
_ROWS_AT_ONCE = 500

_games = sa.table("games", *map(sa.column, ("id", "changed_at", *_JSON_COLUMNS)))


def upgrade() -> None:
    connection, last = op.get_bind(), ""
    batch = _games.select().order_by(_games.c.id).limit(_ROWS_AT_ONCE)
    while rows := connection.execute(batch.where(_games.c.id > last)).all():
        for row in rows:
            try:
                parts = {column: json.loads(getattr(row, column)) for column in _JSON_COLUMNS}
                _complete_record(**parts, date=str(row.changed_at)[:10])
            except (AttributeError, LookupError, TypeError, ValueError):
                continue  # A damaged game stays as it is, and holds up no other.
            texts = {name: json.dumps(part, separators=(",", ":")) for name, part in parts.items()}
            connection.execute(_games.update().where(_games.c.id == row.id).values(texts))
        last = rows[-1].id


def _complete_record(record: Any, options: Any, company: Any, date: str) -> None:
    seats = company["seats"]
    record["tags"] = {"date": date, "colours": " ".join(_COLOURS[s["colour"]] for s in seats)}
    if options.get("clock_seconds"):
        record["tags"]["clock"] = str(options["clock_seconds"])

    reasons = [seat.pop("forfeit", None) for seat in seats]
    if any(reasons):
        forfeits = [{"player": n, "reason": reason} for n, reason in enumerate(reasons) if reason]
        record |= {"version": 2, "forfeits": forfeits}
        rivals = [seat for seat, reason in zip(seats, reasons, strict=True) if not reason]
        if len(rivals) < 2 or all(seat["bot"] for seat in rivals):
            record["ending"] = "forfeit"

    if unused := options.pop("unused_tiles", "").split():
        record |= {"version": 2, "deck": record["deck"] + unused, "ending": "ended_early"}
