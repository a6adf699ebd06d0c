"""The devices on which a player is signed in."""

import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass

import sqlalchemy as sa

from goldmines._tables.errors import refusal
from goldmines._tables.json_text import Json
from goldmines._tables.model.tokens import PLAYER_PREFIX, hash_token, new_token

from ..storage.schema import codes, devices, players
from .codes import RECOVERY
from .players import Player, is_id, new_id

MOST_DEVICES = 20
_SEEN_EVERY_SECONDS = 600

# Each browser also names those that it descends from, so the first that fits is the one.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "CrOS", "Mac", "Linux")


@dataclass(frozen=True, slots=True)
class SignedIn(Player):
    device: str
    """The id of the device whose token was given."""


def add_device(connection: sa.Connection, player_id: str, user_agent: str) -> str:
    """Returns its token, which is never stored. Past the limit, the longest unused device goes."""
    own = sa.select(devices.c.id).where(devices.c.player_id == player_id)
    stale = own.order_by(devices.c.seen_at.desc()).offset(MOST_DEVICES - 1)
    connection.execute(devices.delete().where(devices.c.id.in_(stale)))
    token, now = PLAYER_PREFIX + new_token(), time.time()
    row = {"id": new_id(), "player_id": player_id, "token_hash": hash_token(token)}
    told = {"label": _label(user_agent), "created_at": now, "seen_at": now}
    connection.execute(devices.insert(), row | told)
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


def still_signed_in(connection: sa.Connection, device_ids: Collection[str]) -> set[str]:
    return set(connection.scalars(sa.select(devices.c.id).where(devices.c.id.in_(device_ids))))


def devices_of(connection: sa.Connection, player_id: str) -> list[Json]:
    shown = sa.select(devices.c.id, devices.c.label, devices.c.created_at, devices.c.seen_at)
    own = shown.where(devices.c.player_id == player_id).order_by(devices.c.created_at)
    return [row._asdict() for row in connection.execute(own)]


def is_unseen(connection: sa.Connection, device_id: str) -> bool:
    """Whether it is time for `mark_seen`. Pages ask all day, and a write waits for the disk."""
    seen_at = connection.scalar(sa.select(devices.c.seen_at).where(devices.c.id == device_id))
    return (seen_at or 0) < time.time() - _SEEN_EVERY_SECONDS


def mark_seen(connection: sa.Connection, device_id: str) -> None:
    connection.execute(devices.update().where(devices.c.id == device_id), {"seen_at": time.time()})


def sign_out(connection: sa.Connection, asking: SignedIn, device_id: str) -> None:
    """The codes that the device made go too, since whoever found it may have made them.

    Only a device that signs itself out leaves the recovery code, which is then the way back.
    """
    own = (devices.c.id == device_id) & (devices.c.player_id == asking.id)
    if not (is_id(device_id) and connection.execute(devices.delete().where(own)).rowcount):
        raise refusal("device_not_found")
    void = codes.delete().where(codes.c.player_id == asking.id, codes.c.made_by == device_id)
    is_leaving = device_id == asking.device
    connection.execute(void.where(codes.c.kind != RECOVERY.name) if is_leaving else void)


def _label(user_agent: str) -> str:
    """Such as "Firefox · Android": enough to tell one's devices apart. Empty for a program."""
    browser = next((name for sign, name in _BROWSERS.items() if sign in user_agent), None)
    system = next((name for name in _SYSTEMS if name in user_agent), None)
    return " · ".join(filter(None, (browser, system)))
