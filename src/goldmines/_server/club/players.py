"""Players, and the tokens of their devices. Each function works inside the caller's connection."""

import re
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from goldmines._tables.errors import refusal
from goldmines._tables.model.names import name_key, tidy_name
from goldmines._tables.model.table import Seat
from goldmines._tables.model.tokens import hash_token, new_token

from ..storage import insert_if_new
from ..storage.schema import devices, players

TOKEN_PREFIX = "player_"
"""It spares a guest's every move the search for a device."""

_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
_LONGEST_KEY = 500  # An entry of a PostgreSQL index has about 2,700 bytes.


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str

    def seat(self, colour: int) -> Seat:
        return Seat(colour, self.name, player=self.id)


@dataclass(frozen=True, slots=True)
class SignedIn(Player):
    device: str
    """The id of the device whose token was given."""


def new_id() -> str:
    return secrets.token_hex(8)


def is_id(text: str) -> bool:
    """To be asked of an id from outside, since PostgreSQL fails on a NUL."""
    return bool(_ID.fullmatch(text))


def add_player(connection: sa.Connection, name: str) -> Player:
    player = Player(new_id(), tidy_name(name))
    row = {"id": player.id, "name": player.name, "name_key": key_of(name)}
    if not insert_if_new(connection, players, row | {"created_at": time.time()}):
        raise refusal("name_taken")
    return player


def key_of(name: str) -> str:
    """What `players.name_key` holds for that name."""
    if not (key := name_key(name)):
        raise refusal("bad_request", field="name", reason="it has nothing that can be seen")
    return key[:_LONGEST_KEY]


def player_with(connection: sa.Connection, player_id: str) -> Player:
    """Refused if there is none, or no longer."""
    name = names_of(connection, [player_id]).get(player_id)
    if name is None:
        raise refusal("player_not_found")
    return Player(player_id, name)


def player_called(connection: sa.Connection, name: str) -> Player:
    named = sa.select(players.c.id, players.c.name).where(players.c.name_key == key_of(name))
    if (row := connection.execute(named).first()) is None:
        raise refusal("player_not_found")
    return Player(*row)


def names_of(connection: sa.Connection, player_ids: Iterable[str]) -> dict[str, str | None]:
    """By id. A deleted player's is None."""
    asked = players.c.id.in_(set(filter(is_id, player_ids)))
    return {row.id: row.name for row in connection.execute(players.select().where(asked))}


def add_device(connection: sa.Connection, player_id: str, label: str) -> str:
    """Returns its token, which is never stored."""
    token, now = TOKEN_PREFIX + new_token(), time.time()
    row = {"id": new_id(), "player_id": player_id, "token_hash": hash_token(token), "label": label}
    connection.execute(devices.insert(), row | {"created_at": now, "seen_at": now})
    return token


def signed_in_by(connection: sa.Connection, tokens: Iterable[str]) -> dict[str, SignedIn]:
    """By token, in the order given, for those that are a device's."""
    hashes = {token: hash_token(token) for token in tokens}
    query = (
        sa.select(devices.c.token_hash, players.c.id, players.c.name, devices.c.id)
        .join_from(devices, players)
        .where(devices.c.token_hash.in_(hashes.values()), players.c.name.is_not(None))
    )
    found = {token_hash: SignedIn(*rest) for token_hash, *rest in connection.execute(query)}
    return {token: found[hashed] for token, hashed in hashes.items() if hashed in found}
