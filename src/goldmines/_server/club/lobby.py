"""The games that the lobby lists, and the offer of a new one."""

import json
import time
from collections.abc import Callable, Collection
from itertools import islice

import sqlalchemy as sa

from goldmines._tables.errors import refusal
from goldmines._tables.json_text import Json
from goldmines._tables.model.clock import DAY_SECONDS

from ..storage.listing import OPEN, PLAYING, challenge_to
from ..storage.schema import games, players
from .players import Player, player_called
from .ratings import RATED_PLAYERS, Rating

MOST_OFFERS = 5
MOST_SHOWN = 30
# A game in which nothing has happened for so long is no longer listed. Its link still works.
LISTED_SECONDS = 14 * DAY_SECONDS
LIVE_LISTED_SECONDS = 15 * 60

_MOST_READ = 2 * MOST_SHOWN


def lobby(connection: sa.Connection, reader: Player | None, attended: Collection[str]) -> Json:
    """`attended` has the games to which one of their players is connected."""

    own = _offers_of(connection, reader) if reader else []
    own_ids, live_since = {card["id"] for card in own}, time.time() - LIVE_LISTED_SECONDS

    def is_shown(card: Json) -> bool:
        is_fresh = card["options"]["slow"] or card["listed_at"] > live_since
        return (is_fresh or card["id"] in attended) and card["id"] not in own_ids

    lists = {
        "challenges": challenges_to(connection, reader) if reader else [],
        "own": own,
        "open": _cards(connection, games.c.listing == OPEN, is_shown),
        "playing": _cards(connection, games.c.listing == PLAYING, is_shown),
    }
    cards = [card for listed in lists.values() for card in listed]
    for card in cards:
        card["is_attended"] = card["id"] in attended
    return lists | {"players": _players_at(connection, cards)}


def challenges_to(connection: sa.Connection, player: Player) -> list[Json]:
    return _cards(connection, games.c.listing == challenge_to(player.id))


def offered_seats(connection: sa.Connection, setup: Json, host: Player) -> list[Json]:
    """The seats of a game that is rated, listed or a challenge, with the host in their own."""
    own = {"name": host.name, "player": host.id}
    wanted = [seat if seat["bot"] or seat["open"] else seat | own for seat in setup["seats"]]
    open_seats = [seat for seat in wanted if seat["open"]]
    if sum("player" in seat for seat in wanted) != 1:
        reason = "one seat is your own, and other people take theirs themselves: leave those open"
        raise refusal("bad_request", field="seats", reason=reason)
    if setup["rated"] and any(seat["bot"] for seat in wanted):
        raise refusal("rated_has_no_bots")
    if open_seats and len(_offers_of(connection, host)) >= MOST_OFFERS:
        raise refusal("too_many_offers", limit=MOST_OFFERS)
    if setup["challenge"] is None:
        return wanted
    if len(wanted) != 2 or not open_seats:
        raise refusal(
            "bad_request", field="challenge", reason="it needs two seats, one of them open"
        )
    rival = player_called(connection, setup["challenge"])
    if rival.id == host.id:
        raise refusal("own_challenge")
    return [seat | {"challenged": rival.id} if seat["open"] else seat for seat in wanted]


def _offers_of(connection: sa.Connection, player: Player) -> list[Json]:
    """The player's games that wait for others, and their challenges that were declined."""
    return _cards(connection, games.c.offered_by == player.id)


def _cards(
    connection: sa.Connection,
    indexed: sa.ColumnElement[bool],
    is_shown: Callable[[Json], bool] | None = None,
) -> list[Json]:
    """The latest first."""
    query = sa.select(games.c.id, games.c.listed_at, games.c.card)
    query = query.where(indexed, games.c.listed_at > time.time() - LISTED_SECONDS)
    rows = connection.execute(query.order_by(games.c.listed_at.desc()).limit(_MOST_READ)).all()
    cards = ({"id": row.id, "listed_at": row.listed_at, **json.loads(row.card)} for row in rows)
    return list(islice(filter(is_shown, cards), MOST_SHOWN))


def _players_at(connection: sa.Connection, cards: list[Json]) -> dict[str, Json]:
    """By id, the names and ratings of those who sit at these games or are challenged to them."""
    ids = {seat["player"] or seat["challenged"] for card in cards for seat in card["seats"]}
    rows = connection.execute(RATED_PLAYERS.where(players.c.id.in_(ids - {None})))
    return {row.id: {"name": row.name, **Rating.in_row(row).as_json()} for row in rows}
