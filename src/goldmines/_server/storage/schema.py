"""The tables as they are now. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    # The set-up, the deck and the moves, in the versioned format of a saved record.
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    # Lets a restart find the games to resume without replaying them all.
    sa.Column("waits_for_bot", sa.Boolean, nullable=False, index=True),
    sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("game_id", sa.String(32), sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("colour", sa.Integer, nullable=False),
    sa.Column("name", sa.Text),
    sa.Column("bot", sa.String(32)),
    sa.Column("token_hash", sa.String(64)),
)
