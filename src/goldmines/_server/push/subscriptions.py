"""Which browsers want to be told, and of which seats. Each function takes the caller's connection.

A browser names the tokens that it holds. So it follows a guest into a rematch, whose seats keep
their tokens, and it hears no more of a player once its device is signed out.
"""

import time
from collections.abc import Iterable
from dataclasses import asdict

import sqlalchemy as sa

from goldmines._tables.json_text import Json
from goldmines._tables.model.clock import DAY_SECONDS
from goldmines._tables.model.table import Seat
from goldmines._tables.model.tokens import hash_token

from ..storage import insert_if_new
from ..storage.schema import devices, push_key, push_subscriptions, push_tokens
from .delivery import Subscription, new_private_key

MOST_FOR_A_SEAT = 20
KEPT_SECONDS = 180 * DAY_SECONDS
"""Since the page last renewed it, which it does once a day while it is used."""

_FIELDS = [push_subscriptions.c[name] for name in Subscription.__slots__]


def private_key(connection: sa.Connection) -> str:
    """The server's own, for good: browsers accept only what it has signed."""
    stored = sa.select(push_key.c.private_key)
    if connection.scalar(stored) is None:
        insert_if_new(connection, push_key, {"id": 1, "private_key": new_private_key()})
    return str(connection.scalar(stored))


def subscribe(connection: sa.Connection, subscription: Subscription, tokens: Iterable[str]) -> None:
    """In place of whatever that browser had asked for."""
    now, own = time.time(), _id_of(subscription.endpoint, subscription.auth)
    outdated = (push_subscriptions.c.id == own) | (
        push_subscriptions.c.renewed_at < now - KEPT_SECONDS
    )
    connection.execute(push_subscriptions.delete().where(outdated))
    rows = [{"subscription_id": own, "token_hash": hash_token(token)} for token in set(tokens)]
    row = asdict(subscription) | {"id": own, "renewed_at": now}
    if rows and insert_if_new(connection, push_subscriptions, row):
        connection.execute(push_tokens.insert(), rows)


def unsubscribe(connection: sa.Connection, endpoint: str, auth: str) -> None:
    own = push_subscriptions.c.id == _id_of(endpoint, auth)
    connection.execute(push_subscriptions.delete().where(own))


def of_seat(connection: sa.Connection, seat: Seat) -> list[Subscription]:
    if player_id := seat.player or seat.challenged:
        return _holding(connection, _device_hashes(player_id))
    return _holding(connection, [seat.token_hash])


def export_player(connection: sa.Connection, player_id: str) -> list[Json]:
    found = _holding(connection, _device_hashes(player_id))
    return [{"service": each.service, "language": each.language} for each in found]


def erase_player(connection: sa.Connection, player_id: str) -> None:
    """A shared device keeps its subscription for its other players."""
    theirs = push_tokens.c.token_hash.in_(_device_hashes(player_id))
    connection.execute(push_tokens.delete().where(theirs))
    in_use = sa.exists().where(push_tokens.c.subscription_id == push_subscriptions.c.id)
    connection.execute(push_subscriptions.delete().where(~in_use))


def _device_hashes(player_id: str) -> sa.Select[str]:
    return sa.select(devices.c.token_hash).where(devices.c.player_id == player_id)


def _holding(
    connection: sa.Connection, hashes: sa.Select[str] | list[str | None]
) -> list[Subscription]:
    ids = sa.select(push_tokens.c.subscription_id).where(push_tokens.c.token_hash.in_(hashes))
    query = sa.select(*_FIELDS).where(push_subscriptions.c.id.in_(ids))
    newest = query.order_by(push_subscriptions.c.renewed_at.desc()).limit(MOST_FOR_A_SEAT)
    return [Subscription(*row) for row in connection.execute(newest)]


def _id_of(endpoint: str, auth: str) -> str:
    """With the browser's secret, so that knowing an endpoint is not enough to change it."""
    return hash_token(f"{endpoint} {auth}")
