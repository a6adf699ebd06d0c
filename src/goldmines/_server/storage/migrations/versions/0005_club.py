"""All that a club needs. Each of its parts has a function here."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _add_players()
    _add_seats()
    _add_codes()
    _add_ratings()
    _add_lobby()
    _add_push()
    _add_events()


def _player_id() -> sa.Column[str]:
    return sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id"), nullable=False)


def _add_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text, index=True, unique=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String(32), primary_key=True),
        _player_id(),
        sa.Column("token_hash", sa.String(64), nullable=False, index=True, unique=True),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("ix_devices_player_id", "devices", ["player_id"])


_SQLITE_SEATS = """
    BEGIN
        DELETE FROM seats WHERE game_id = new.id
            AND player_id IS NOT json_extract(new.players, '$[' || number || ']');
        INSERT OR IGNORE INTO seats (game_id, number, player_id, seated_at)
            SELECT new.id, key, value, (julianday('now') - julianday('1970-01-01')) * 86400
            FROM json_each(new.players) WHERE value IS NOT NULL;
    END
"""
_SEAT_TRIGGERS = {
    "sqlite": [
        f"""CREATE TRIGGER seats_of_new_game AFTER INSERT ON games
        WHEN new.players IS NOT NULL {_SQLITE_SEATS}""",
        f"""CREATE TRIGGER seats_of_changed_game AFTER UPDATE OF players ON games
        WHEN new.players IS NOT old.players {_SQLITE_SEATS}""",
    ],
    "postgresql": [
        """CREATE FUNCTION list_seats() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            DELETE FROM seats WHERE game_id = new.id
                AND player_id IS DISTINCT FROM CAST(new.players AS json) ->> number;
            INSERT INTO seats (game_id, number, player_id, seated_at)
                SELECT new.id, place - 1, player, extract(epoch FROM clock_timestamp())
                FROM json_array_elements_text(CAST(new.players AS json))
                    WITH ORDINALITY AS seated (player, place)
                WHERE player IS NOT NULL
                ON CONFLICT DO NOTHING;
            RETURN NULL;
        END $$""",
        """CREATE TRIGGER seats_of_new_game AFTER INSERT ON games FOR EACH ROW
        WHEN (new.players IS NOT NULL) EXECUTE FUNCTION list_seats()""",
        """CREATE TRIGGER seats_of_changed_game AFTER UPDATE OF players ON games FOR EACH ROW
        WHEN (new.players IS DISTINCT FROM old.players) EXECUTE FUNCTION list_seats()""",
    ],
}


def _add_seats() -> None:
    op.add_column("games", sa.Column("players", sa.Text))
    game = sa.ForeignKey("games.id", ondelete="CASCADE")
    op.create_table(
        "seats",
        sa.Column("game_id", sa.String(32), game, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.String(32), nullable=False),
        sa.Column("seated_at", sa.Double, nullable=False),
    )
    op.create_index("ix_seats_of_player", "seats", ["player_id", "seated_at"])
    connection = op.get_bind()
    for statement in _SEAT_TRIGGERS[connection.dialect.name]:
        connection.exec_driver_sql(statement)


def _add_codes() -> None:
    op.create_table(
        "codes",
        sa.Column("hash", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id"), index=True),
        sa.Column("made_by", sa.String(32)),
        sa.Column("uses_left", sa.Integer),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double),
    )
    op.create_table(
        "guesses",
        sa.Column("client", sa.String(64), primary_key=True),
        sa.Column("forgiven_at", sa.Double, nullable=False, index=True),
    )


def _add_ratings() -> None:
    op.create_table(
        "ratings",
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
    )
    op.create_index("ix_ratings_ladder", "ratings", ["mu", "player_id"])
    op.create_table(
        "rated_seats",
        sa.Column("game_id", sa.String(32), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("ended_at", sa.Double, nullable=False),
        sa.Column("is_public", sa.Boolean, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("forfeit", sa.String(16)),
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id")),
        sa.Column("number", sa.Integer),
        sa.Column("rating", sa.Integer),
        sa.Column("change", sa.Integer),
    )
    op.create_index("ix_rated_seats_history", "rated_seats", ["player_id", "number"], unique=True)


def _add_lobby() -> None:
    op.add_column("games", sa.Column("listing", sa.String(40)))
    op.add_column("games", sa.Column("listed_at", sa.Double))
    op.add_column("games", sa.Column("card", sa.Text))
    op.add_column("games", sa.Column("offered_by", sa.String(32)))
    op.create_index("ix_games_offered_by", "games", ["offered_by"])
    op.create_index("ix_games_listed", "games", ["listing", "listed_at"])
    op.create_table(
        "seeks",
        sa.Column("player_id", sa.String(32), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("pace", sa.String(16), nullable=False),
        sa.Column("rating", sa.Double, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False, index=True),
        sa.Column("game_id", sa.String(32)),
    )


def _add_push() -> None:
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("private_key", sa.Text, nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("endpoint", sa.Text, nullable=False),
        sa.Column("p256dh", sa.Text, nullable=False),
        sa.Column("auth", sa.Text, nullable=False),
        sa.Column("language", sa.String(8), nullable=False),
        sa.Column("renewed_at", sa.Double, nullable=False, index=True),
    )
    subscription = sa.ForeignKey("push_subscriptions.id", ondelete="CASCADE")
    op.create_table(
        "push_tokens",
        sa.Column("subscription_id", sa.String(64), subscription, primary_key=True),
        sa.Column("token_hash", sa.String(64), primary_key=True, index=True),
    )


def _add_events() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False, index=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
    )
    event = sa.ForeignKey("events.id", ondelete="CASCADE")
    op.create_table(
        "entries",
        sa.Column("event_id", sa.String(32), event, primary_key=True),
        sa.Column("player_id", sa.String(32), primary_key=True, index=True),
    )
