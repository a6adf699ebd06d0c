"""The coach's reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "reviews",
        sa.Column("game_id", sa.String(32), game, primary_key=True),
        sa.Column("state", sa.String(16), nullable=False, index=True),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("claim", sa.String(32)),
        sa.Column("asked_at", sa.Double, nullable=False),
        sa.Column("claimed_until", sa.Double, nullable=False),
    )
