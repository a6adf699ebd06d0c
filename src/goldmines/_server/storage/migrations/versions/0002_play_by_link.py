"""Seats move into their game's row, beside clocks and chat."""

import json
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("revision", sa.Integer, nullable=False, server_default="0"))
    op.add_column("games", sa.Column("company", sa.Text, nullable=False, server_default="{}"))
    op.add_column("games", sa.Column("deadline", sa.Double))
    op.add_column("games", sa.Column("advanced_at", sa.Double, nullable=False, server_default="0"))
    op.create_index("ix_games_deadline", "games", ["deadline"])
    pulse = op.create_table("pulse", sa.Column("beat_at", sa.Double, nullable=False))
    op.bulk_insert(pulse, [{"beat_at": 0}])

    connection = op.get_bind()
    rows = connection.execute(sa.text("SELECT * FROM seats ORDER BY game_id, number")).all()
    for game_id, own in groupby(rows, key=lambda row: row.game_id):
        seats = [
            {"colour": row.colour, "name": row.name, "bot": row.bot, "token_hash": row.token_hash}
            for row in own
        ]
        connection.execute(
            sa.text("UPDATE games SET company = :company WHERE id = :id"),
            {"id": game_id, "company": json.dumps({"seats": seats})},
        )
    op.drop_table("seats")
