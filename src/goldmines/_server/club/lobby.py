"""The games that the lobby lists, and the offer of a new one."""

import json
import time
from collections.abc import Collection

import sqlalchemy as sa

from goldmines._tables.errors import refusal
from goldmines._tables.json_text import Json
from goldmines._tables.model.clock import DAY_SECONDS

from ..storage.listing import OPEN, PLAYING, challenge_to
from ..storage.schema import games, seats
from .players import Player, names_of, player_called
from .ratings import ratings_of

MOST_OFFERS = 5
MOST_SHOWN = 30
# A game in which nothing has happened for so long is no longer listed. Its link still works.
LISTED_SECONDS = 14 * DAY_SECONDS
LIVE_LISTED_SECONDS = 15 * 60

_MOST_READ = 100


def lobby(connection: sa.Connection, reader: Player | None, attended: Collection[str]) -> Json:
    """`attended` has the games to which one of their players is connected."""

    def current(listing: str) -> list[Json]:
        since = time.time() - LIVE_LISTED_SECONDS
        return [
            card
            for card in _cards(connection, games.c.listing == listing)
            if card["options"]["slow"] or card["listed_at"] > since or card["id"] in attended
        ]

    own = _offers_of(connection, reader) if reader else []
    joined = {card["id"] for card in own}
    lists = {
        "challenges": challenges_to(connection, reader) if reader else [],
        "own": own,
        "open": [card for card in current(OPEN) if card["id"] not in joined][:MOST_SHOWN],
        "playing": current(PLAYING)[:MOST_SHOWN],
    }
    cards = [card for listed in lists.values() for card in listed]
    for card in cards:
        card["is_attended"] = card["id"] in attended
    return lists | {"players": _players_at(connection, cards)}


def challenges_to(connection: sa.Connection, player: Player) -> list[Json]:
    return _cards(connection, games.c.listing == challenge_to(player.id))[:MOST_SHOWN]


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
    recent = seats.c.player_id == player.id, seats.c.seated_at > time.time() - LISTED_SECONDS
    seated = games.c.id.in_(sa.select(seats.c.game_id).where(*recent))
    return _cards(connection, seated, games.c.listing != PLAYING)


def _cards(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> list[Json]:
    """The latest first."""
    query = sa.select(games.c.id, games.c.listed_at, games.c.card)
    query = query.where(*conditions, games.c.listed_at > time.time() - LISTED_SECONDS)
    rows = connection.execute(query.order_by(games.c.listed_at.desc()).limit(_MOST_READ))
    return [{"id": row.id, "listed_at": row.listed_at, **json.loads(row.card)} for row in rows]


def _players_at(connection: sa.Connection, cards: list[Json]) -> dict[str, Json]:
    """By id, the names and ratings of those who sit at these games or are challenged to them."""
    ids = {seat["player"] or seat["challenged"] for card in cards for seat in card["seats"]}
    names = names_of(connection, filter(None, ids))
    found = ratings_of(connection, names)
    return {each: {"name": name, **found[each].as_json()} for each, name in names.items()}
