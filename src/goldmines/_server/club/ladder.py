"""What is shown of the ratings: the ladder, a profile and its history."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from goldmines._tables.json_text import Json

from ..storage.schema import players, rated_seats, ratings
from .players import Player, is_id, key_of, player_with
from .ratings import RATED_PLAYERS, Rating, rating_of

RUNGS_A_PAGE = 50
GAMES_A_PAGE = 20
MOST_FOUND = 10
CURVE_GAMES = 100


def ladder(connection: sa.Connection, skipped: int, reader: Player | None) -> Json:
    """A page of those who have played a rated game, best first, and the reader's own rung."""
    order = ratings.c.mu.desc(), ratings.c.player_id.desc()
    page = sa.select(ratings.c.player_id).order_by(*order).offset(skipped).limit(RUNGS_A_PAGE)
    rows = connection.execute(
        RATED_PLAYERS.where(players.c.id.in_(page.correlate(None))).order_by(*order)
    )
    rungs: list[Json] = []
    rank, above = None, None
    for number, row in enumerate(rows, skipped + 1):
        rating = Rating.in_row(row)
        if rating.mu != above:  # Equals share a rank, also with the page before.
            rank, above = number if rungs else _rank(connection, rating), rating.mu
        rungs.append({"id": row.id, "name": row.name, "rank": rank, **rating.as_json()})
    return {
        "rungs": rungs,
        "total": connection.scalar(sa.select(sa.func.count()).select_from(ratings)),
        "own": reader and _rung_of(connection, reader),
    }


def search(connection: sa.Connection, text: str) -> list[Json]:
    """The players, rated or not, in whose names it stands. The shortest names fit it best."""
    key = players.c.name_key
    query = RATED_PLAYERS.where(key.contains(key_of(text), autoescape=True))
    rows = connection.execute(query.order_by(sa.func.length(key), key).limit(MOST_FOUND))
    return [{"id": row.id, "name": row.name, **Rating.in_row(row).as_json()} for row in rows]


def profile(
    connection: sa.Connection, player_id: str, below: int | None, reader: str | None
) -> Json:
    """The history starts with the latest game, or with the one before the game numbered `below`."""
    rung = _rung_of(connection, player_with(connection, player_id))
    own = rated_seats.select().where(rated_seats.c.player_id == player_id)
    own = own.order_by(rated_seats.c.number.desc())
    latest = connection.execute(own.limit(CURVE_GAMES)).all()
    page = latest[:GAMES_A_PAGE]
    if below is not None:
        page = connection.execute(own.where(rated_seats.c.number < below).limit(GAMES_A_PAGE)).all()
    tables = _seats_in(connection, [row.game_id for row in page])
    history = []
    for row in page:
        seats = tables[row.game_id]
        # An id is enough to watch a game, so that of a private one is told only to its players.
        may_see = row.is_public or (reader and any(seat["id"] == reader for seat in seats))
        game = row.game_id if may_see else None
        history.append(
            {"number": row.number, "ended_at": row.ended_at, "game": game, "seats": seats}
        )
    curve = [latest[-1].rating - latest[-1].change] if latest else []
    return rung | {"history": history, "curve": curve + [row.rating for row in reversed(latest)]}


def result_of(connection: sa.Connection, game_id: str) -> list[Json]:
    """By seat. Empty unless the game was rated, and is over."""
    return _seats_in(connection, [game_id])[game_id] if is_id(game_id) else []


def _seats_in(connection: sa.Connection, game_ids: Sequence[str]) -> dict[str, list[Json]]:
    query = sa.select(rated_seats, players.c.name).outerjoin_from(rated_seats, players)
    query = query.where(rated_seats.c.game_id.in_(game_ids)).order_by(rated_seats.c.seat)
    tables = defaultdict[str, list[Json]](list)
    for row in connection.execute(query).mappings():
        shown = {key: row[key] for key in ("name", "place", "score", "forfeit", "rating", "change")}
        tables[row["game_id"]].append({"id": row["player_id"], **shown})
    return tables


def _rung_of(connection: sa.Connection, player: Player) -> Json:
    rating = rating_of(connection, player.id)
    rank = _rank(connection, rating) if rating.games else None
    return {
        "id": player.id,
        "name": player.name,
        "rank": rank,
        "wins": rating.wins,
        **rating.as_json(),
    }


def _rank(connection: sa.Connection, rating: Rating) -> int:
    better = sa.select(sa.func.count()).where(ratings.c.mu > rating.mu)
    return 1 + connection.execute(better).scalar_one()
