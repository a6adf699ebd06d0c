"""The tables as they are now. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

# A game is one row, so that every change to it is one conditional update.
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),
    # The set-up, the deck and the moves, in the versioned format of a saved record.
    sa.Column("record", sa.Text, nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    # The seats, their clocks, and what has passed between them, as JSON.
    sa.Column("company", sa.Text, nullable=False, server_default="{}"),
    # These let the upkeep find its work without reading every game. The times are Unix times.
    sa.Column("waits_for_bot", sa.Boolean, nullable=False, index=True),
    sa.Column("deadline", sa.Double, index=True),
    sa.Column("advanced_at", sa.Double, nullable=False, server_default="0"),
    sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
)

# One row: when a server was last known to be serving the games whose clocks run.
pulse = sa.Table("pulse", metadata, sa.Column("beat_at", sa.Double, nullable=False))

# The coach's reviews, and the queue of those that are not done.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column(
        "game_id", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("state", sa.String(16), nullable=False, index=True),
    # JSON with a format version, and the turns that are done.
    sa.Column("content", sa.Text, nullable=False),
    sa.Column("claim", sa.String(32)),
    # Unix times.
    sa.Column("asked_at", sa.Double, nullable=False),
    sa.Column("claimed_until", sa.Double, nullable=False),
)
