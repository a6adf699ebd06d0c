"""Secrets that a person may have to type: to sign in, to be let in, or to act as the owner."""

import re
import secrets
import time
import unicodedata
from dataclasses import dataclass
from textwrap import wrap
from typing import Any

import sqlalchemy as sa

from goldmines._tables.model.tokens import hash_token

from ..storage.schema import codes

# Crockford's base 32, which has no two letters that look alike.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_DAY = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    letters: int
    seconds: int | None = None


DEVICE = Kind("device", 12, 15 * 60)
RESCUE = Kind("rescue", 16, 7 * _DAY)
"""The owner makes it, for a player who has lost both their devices and their recovery code."""
RECOVERY = Kind("recovery", 20)
INVITATION = Kind("invitation", 16, 30 * _DAY)
OWNER = Kind("owner", 32)


def add_code(connection: sa.Connection, kind: Kind, **columns: object) -> str:
    """Returns the code in groups of four. Only its hash is stored."""
    now = time.time()
    connection.execute(codes.delete().where(codes.c.expires_at < now))
    code = "-".join(wrap("".join(secrets.choice(_ALPHABET) for _ in range(kind.letters)), 4))
    times = {"created_at": now, "expires_at": kind.seconds and now + kind.seconds}
    connection.execute(codes.insert(), {"hash": _hash(code), "kind": kind.name} | times | columns)
    return code


def replace_code(
    connection: sa.Connection, kind: Kind, player_id: str | None = None, **columns: object
) -> str:
    """The one before it stops working."""
    connection.execute(codes.delete().where(is_valid(kind), codes.c.player_id == player_id))
    return add_code(connection, kind, player_id=player_id, **columns)


def is_valid(*kinds: Kind) -> sa.ColumnElement[bool]:
    is_fresh = codes.c.expires_at.is_(None) | (codes.c.expires_at > time.time())
    return codes.c.kind.in_([kind.name for kind in kinds]) & is_fresh


def has_code(connection: sa.Connection, kind: Kind, player_id: str | None = None) -> bool:
    query = codes.select().where(is_valid(kind), codes.c.player_id == player_id)
    return connection.execute(query).first() is not None


def find_code(connection: sa.Connection, typed: str, *kinds: Kind) -> sa.Row[Any] | None:
    """It stays locked until the transaction ends, so two cannot take its last use."""
    query = codes.select().where(codes.c.hash == _hash(typed), is_valid(*kinds))
    return connection.execute(query.with_for_update()).first()


def use_code(connection: sa.Connection, code: sa.Row[Any]) -> None:
    same = codes.c.hash == code.hash
    if code.uses_left == 1:
        connection.execute(codes.delete().where(same))
    elif code.uses_left:
        connection.execute(codes.update().where(same).values(uses_left=code.uses_left - 1))


def _hash(typed: str) -> str:
    """Of the code in any case and spacing, or of the link that ends with it."""
    code = unicodedata.normalize("NFKC", typed).strip().rstrip("/").rpartition("/")[2]
    return hash_token(re.sub(r"[\W_]", "", code).upper().translate(_MISREAD))
