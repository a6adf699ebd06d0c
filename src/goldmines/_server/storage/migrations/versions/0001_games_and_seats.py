"""Games and their seats."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("waits_for_bot", sa.Boolean, nullable=False, index=True),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("game_id", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("colour", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("bot", sa.String(32)),
        sa.Column("token_hash", sa.String(64)),
    )
