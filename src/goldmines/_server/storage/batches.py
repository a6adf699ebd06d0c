"""Stores many rows of `games` in one commit, each only over the revision before it."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

import sqlalchemy as sa

from goldmines._tables.errors import Refusal

from .faults import Locked
from .schema import games

MOST_AT_ONCE = 100  # Their notice must fit in PostgreSQL's 8,000 bytes.

Rows = Mapping[str, Mapping[str, Any]]
"""By game id. All have the same columns, and `revision` is one of them."""
Outcomes = dict[str, bool | Refusal]
"""True if the row is stored, and False if another change got there first."""

_REPLACE = games.update().where(
    games.c.id == sa.bindparam("game_id"), games.c.revision == sa.bindparam("previous")
)


def replace_rows(connection: sa.Connection, rows: Rows) -> Outcomes:
    if connection.dialect.name == "postgresql":
        return _in_one_statement(connection, rows)
    outcomes: Outcomes = {}
    for game_id, row in rows.items():
        values = {**row, "game_id": game_id, "previous": row["revision"] - 1}
        outcomes[game_id] = connection.execute(_REPLACE, values).rowcount == 1
    return outcomes


def _in_one_statement(connection: sa.Connection, rows: Rows) -> Outcomes:
    """PostgreSQL finishes it whatever becomes of this process, and passes over locked rows."""
    listed = [{"id": game_id, **row} for game_id, row in rows.items()]
    values = {"ids": list(rows), "rows": json.dumps(listed, default=str)}
    outcomes: Outcomes = dict.fromkeys(rows, False)
    for game_id, is_free, is_stored in connection.execute(_statement(*listed[0]), values):
        outcomes[game_id] = is_stored if is_free else Locked()
    return outcomes


@cache
def _statement(*columns: str) -> sa.TextClause:
    assignments = ", ".join(f"{name} = given.{name}" for name in columns if name != "id")
    return sa.text(f"""
        WITH free AS (
            SELECT id FROM games WHERE id = ANY(:ids) FOR NO KEY UPDATE SKIP LOCKED
        ), stored AS (
            UPDATE games SET {assignments}
            FROM json_populate_recordset(CAST(NULL AS games), CAST(:rows AS json)) AS given
            WHERE games.id = ANY(ARRAY(SELECT id FROM free))
                AND games.id = given.id AND games.revision = given.revision - 1
            RETURNING games.id
        )
        SELECT id, id IN (SELECT id FROM free), id IN (SELECT id FROM stored)
        FROM games WHERE id = ANY(:ids)
    """)
