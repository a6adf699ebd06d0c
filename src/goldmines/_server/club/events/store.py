"""Events in the database. Each function works inside the caller's connection.

An event is one row, which is locked while it changes, so its changes come one after another.
"""

import json
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from goldmines._tables.errors import Refusal, refusal
from goldmines._tables.json_text import Json, json_text
from goldmines._tables.model.table import Table
from goldmines._tables.model.tokens import logged_id

from ...storage.rows import to_row
from ...storage.schema import entries, events, games
from ..players import is_id
from .entries import forget
from .games import open_games, with_result_of
from .model import Event
from .stored import from_text, to_text
from .views import event_view, summary

MOST_LISTED = 30

logger = logging.getLogger(__name__)

Step = Callable[[Event], Event]


@dataclass(frozen=True, slots=True)
class Change:
    old: Event
    new: Event
    opened: Sequence[Table] = ()


def add(connection: sa.Connection, event: Event) -> None:
    connection.execute(events.insert(), {"id": event.id, "listed": event.listed, **_row(event)})


def load(connection: sa.Connection, event_id: str, *, to_change: bool = False) -> Event:
    query = sa.select(events.c.content)
    row = _find(connection, query.with_for_update() if to_change else query, event_id)
    try:
        return from_text(row.content)
    except (KeyError, TypeError, ValueError) as error:
        logger.error("The stored event %s cannot be read: %s", logged_id(event_id), error)
        raise refusal("event_damaged") from error


def revision_of(connection: sa.Connection, event_id: str) -> int:
    return int(_find(connection, sa.select(events.c.revision), event_id).revision)


def change(connection: sa.Connection, event_id: str, step: Step) -> Change:
    """Stores what the step makes of the event, together with the games that this calls for."""
    old = load(connection, event_id, to_change=True)
    if (new := step(old)) is old:
        return Change(old, old)
    new, opened = open_games(replace(new, revision=old.revision + 1))
    connection.execute(events.update().where(events.c.id == event_id), _row(new))
    if opened:
        connection.execute(games.insert(), [{"id": one.id, **to_row(one)} for one in opened])
    before, after = ({one.id for one in each.entrants if not one.is_guest} for each in (old, new))
    for player in after - before:
        connection.execute(entries.insert(), {"event_id": event_id, "player_id": player})
    if gone := before - after:
        own = entries.c.event_id == event_id, entries.c.player_id.in_(gone)
        connection.execute(entries.delete().where(*own))
    return Change(old, new, opened)


def delete(connection: sa.Connection, event_id: str) -> Change:
    event = load(connection, event_id, to_change=True)
    connection.execute(events.delete().where(events.c.id == event_id))
    return Change(event, replace(event, rounds=()))


def record_result(connection: sa.Connection, table: Table) -> None:
    """In the transaction that ends the game, which must end even if its event is gone."""
    if table.options.event:
        with suppress(Refusal):
            change(connection, table.options.event, lambda event: with_result_of(event, table))


def listing(connection: sa.Connection, known: Sequence[str], player: str | None) -> Json:
    """The events with those ids or that player, and the server's list."""
    own = events.c.id.in_(list(filter(is_id, known))) | events.c.id.in_(_entered_by(player or ""))
    return {
        "own": latest(connection, own, most=None),
        "others": latest(connection, events.c.listed, ~own),
    }


def latest(
    connection: sa.Connection, *conditions: sa.ColumnElement[bool], most: int | None = MOST_LISTED
) -> list[Json]:
    """The summaries of the events that changed last."""
    query = sa.select(events.c.summary).where(*conditions).order_by(events.c.changed_at.desc())
    return [json.loads(text) for text in connection.scalars(query.limit(most))]


def export_player(connection: sa.Connection, player_id: str) -> list[Json]:
    exported = []
    for event_id in connection.scalars(_entered_by(player_id)).all():
        with suppress(Refusal):
            view = event_view(load(connection, event_id))
            exported.append({"id": event_id} | {key: view[key] for key in view if key != "page"})
    return exported


def erase_player(connection: sa.Connection, player_id: str) -> None:
    for event_id in connection.scalars(_entered_by(player_id)).all():
        with suppress(Refusal):
            change(connection, event_id, partial(forget, player=player_id))


def _entered_by(player_id: str) -> sa.Select[str]:
    return sa.select(entries.c.event_id).where(entries.c.player_id == player_id)


def _find(connection: sa.Connection, query: sa.Select[Any], event_id: str) -> sa.Row[Any]:
    found = is_id(event_id) and connection.execute(query.where(events.c.id == event_id)).first()
    if not found:
        raise refusal("event_not_found")
    return found


def _row(event: Event) -> Json:
    return {
        "revision": event.revision,
        "content": to_text(event),
        "summary": json_text(summary(event)),
        "changed_at": time.time(),
    }
