"""The rate limit on wrong codes. It is kept in the database, so all processes share it."""

import math
import time
from typing import Any

import sqlalchemy as sa

from goldmines._tables.errors import refusal
from goldmines._tables.model.tokens import hash_token

from ..limits import Limits
from ..storage import insert_if_new
from ..storage.schema import guesses
from ..storage.store import unlocked
from .codes import Kind, find_code


def guess_code(
    connection: sa.Connection, limits: Limits, address: str, typed: str, *kinds: Kind
) -> sa.Row[Any] | None:
    """None for a wrong code. The caller must then commit, or the guess would not count.

    This is the generic cell rate algorithm: each wrong guess puts off the time at which all are
    forgiven, and that may lie only so far ahead.
    """
    now, interval = time.time(), 3600 / limits.guesses_per_hour
    client = hash_token(address)
    own = guesses.c.client == client
    forgiven = unlocked(guesses.c.client, guesses.c.forgiven_at < now, ~own)
    connection.execute(guesses.delete().where(forgiven))
    stored = sa.select(guesses.c.forgiven_at).where(own).with_for_update()
    while (forgiven_at := connection.scalar(stored)) is None:
        insert_if_new(connection, guesses, {"client": client, "forgiven_at": now})
    forgiven_at = max(forgiven_at, now) + interval
    if (wait := forgiven_at - now - limits.guess_burst * interval) > 0.001:
        raise refusal("too_many_guesses", seconds=math.ceil(wait))
    code = find_code(connection, typed, *kinds)
    if code is None:
        connection.execute(guesses.update().where(own).values(forgiven_at=forgiven_at))
    return code
