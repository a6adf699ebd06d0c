"""Players and their names. Each function works inside the caller's connection."""

import re
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from goldmines._tables.errors import refusal
from goldmines._tables.model.names import name_key, tidy_name
from goldmines._tables.model.table import Seat

from ..storage import insert_if_new
from ..storage.schema import players

_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
_LONGEST_KEY = 500  # An entry of a PostgreSQL index has about 2,700 bytes.


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str

    def seat(self, colour: int) -> Seat:
        return Seat(colour, self.name, player=self.id)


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


def rename_player(connection: sa.Connection, player_id: str, name: str) -> str:
    """Games keep the name under which they were played."""
    own = (players.c.id == player_id) & players.c.name.is_not(None)
    named = {"name": tidy_name(name), "name_key": key_of(name)}
    try:
        connection.execute(players.update().where(own), named)
    except IntegrityError:
        raise refusal("name_taken") from None
    return named["name"]


def visible_name(name: str) -> str:
    if not name_key(name):
        raise refusal("bad_request", field="name", reason="it has nothing that can be seen")
    return tidy_name(name)


def key_of(name: str) -> str:
    """What `players.name_key` holds for that name."""
    return name_key(visible_name(name))[:_LONGEST_KEY]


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
