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
    # Each seat's player or null, as JSON, for `seats`. Null if all are guests and bots.
    sa.Column("players", sa.Text),
    # These let the upkeep find its work without reading every game. The times are Unix times.
    sa.Column("waits_for_bot", sa.Boolean, nullable=False, index=True),
    sa.Column("deadline", sa.Double, index=True),
    sa.Column("advanced_at", sa.Double, nullable=False, server_default="0"),
    sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
    # Null unless the lobby shows the game: in which of its lists, since when, and as what JSON.
    sa.Column("listing", sa.String(40)),
    sa.Column("listed_at", sa.Double),
    sa.Column("card", sa.Text),
    # The id of its host, while it waits for players.
    sa.Column("offered_by", sa.String(32), index=True),
    sa.Index("ix_games_listed", "listing", "listed_at"),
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

# A deleted player keeps their row, without a name, so that results and standings stay whole.
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text),
    # What `name_key` makes of the name.
    sa.Column("name_key", sa.Text, index=True, unique=True),
    sa.Column("created_at", sa.Double, nullable=False),
)

# Each device on which a player is signed in has a token of its own.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("token_hash", sa.String(64), nullable=False, index=True, unique=True),
    sa.Column("label", sa.Text, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False),
)

# Which player sits in which game. Only triggers on `games.players` write it, so it changes in the
# same statement as the game.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column(
        "game_id", sa.String(32), sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.String(32), nullable=False),
    sa.Column("seated_at", sa.Double, nullable=False),
    sa.Index("ix_seats_of_player", "player_id", "seated_at"),
)

# Secrets that let someone in: a player's new device, an invited member, or the server's owner.
codes = sa.Table(
    "codes",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id"), index=True),
    # The id of the device that asked for it.
    sa.Column("made_by", sa.String(32)),
    # Null for no limit.
    sa.Column("uses_left", sa.Integer),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("expires_at", sa.Double),
)

# The rate limit on wrong codes, which all processes share.
guesses = sa.Table(
    "guesses",
    metadata,
    sa.Column("client", sa.String(64), primary_key=True),
    sa.Column("forgiven_at", sa.Double, nullable=False, index=True),
)

# Of each player who has finished a rated game.
ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Index("ix_ratings_ladder", "mu", "player_id"),
)

# What each seat of a rated game came to. It outlasts the game, which its players may delete.
rated_seats = sa.Table(
    "rated_seats",
    metadata,
    sa.Column("game_id", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("ended_at", sa.Double, nullable=False),
    sa.Column("is_public", sa.Boolean, nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("score", sa.Integer, nullable=False),
    sa.Column("forfeit", sa.String(16)),
    # These four are null for a deleted player. `number` counts the player's rated games from 1.
    sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id")),
    sa.Column("number", sa.Integer),
    sa.Column("rating", sa.Integer),
    sa.Column("change", sa.Integer),
    sa.Index("ix_rated_seats_history", "player_id", "number", unique=True),
)

# Who waits for a quick pairing, and the game once they have one.
seeks = sa.Table(
    "seeks",
    metadata,
    sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("pace", sa.String(16), nullable=False),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("since", sa.Double, nullable=False),
    sa.Column("seen_at", sa.Double, nullable=False, index=True),
    sa.Column("game_id", sa.String(32)),
)

# One row: the key with which this server signs Web Push. Unlike a token, it cannot be hashed.
push_key = sa.Table(
    "push_key",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("private_key", sa.Text, nullable=False),
)

# The browsers that want to be told of their turns, and the hashes of the tokens that each holds.
push_subscriptions = sa.Table(
    "push_subscriptions",
    metadata,
    sa.Column("id", sa.String(64), primary_key=True),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.String(8), nullable=False),
    sa.Column("renewed_at", sa.Double, nullable=False, index=True),
)
push_tokens = sa.Table(
    "push_tokens",
    metadata,
    sa.Column(
        "subscription_id",
        sa.String(64),
        sa.ForeignKey("push_subscriptions.id", ondelete="CASCADE"),
        primary_key=True,
    ),
    sa.Column("token_hash", sa.String(64), primary_key=True, index=True),
)

# An event is one row, so that every change to it takes one lock.
events = sa.Table(
    "events",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("listed", sa.Boolean, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False, index=True),
    # What a list of events shows, as JSON.
    sa.Column("summary", sa.Text, nullable=False),
    # The whole event, as JSON with a format version.
    sa.Column("content", sa.Text, nullable=False),
)

# Finds a player's events.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column(
        "event_id", sa.String(32), sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("player_id", sa.String(32), primary_key=True, index=True),
)
