"""What the server's owner does: invite, and look up the players."""

import sqlalchemy as sa

from goldmines._tables.json_text import Json
from goldmines._tables.model.names import name_key

from ..storage.schema import codes, players
from .codes import INVITATION, OWNER, RESCUE, is_valid, replace_code
from .players import is_id, player_with

MOST_LISTED = 30

_INVITATION_ID = sa.func.substr(codes.c.hash, 1, 8)


def new_owner_key(connection: sa.Connection) -> str:
    return replace_code(connection, OWNER)


def invitations(connection: sa.Connection) -> list[Json]:
    shown = sa.select(_INVITATION_ID.label("id"), codes.c.uses_left, codes.c.expires_at)
    query = shown.where(is_valid(INVITATION)).order_by(codes.c.created_at.desc())
    return [row._asdict() for row in connection.execute(query)]


def withdraw_invitation(connection: sa.Connection, invitation_id: str) -> None:
    if is_id(invitation_id):
        connection.execute(
            codes.delete().where(is_valid(INVITATION), _INVITATION_ID.in_([invitation_id]))
        )


def find_players(connection: sa.Connection, part_of_name: str) -> Json:
    """The newest first, and how many there are in all."""
    fits = players.c.name_key.contains(name_key(part_of_name), autoescape=True)
    newest = sa.select(players.c.id, players.c.name, players.c.created_at).order_by(
        players.c.created_at.desc()
    )
    found = connection.execute(newest.where(fits).limit(MOST_LISTED))
    return {
        "players": [row._asdict() for row in found],
        "count": connection.scalar(sa.select(sa.func.count()).where(fits)),
    }


def rescue_code(connection: sa.Connection, player_id: str) -> str:
    return replace_code(connection, RESCUE, player_with(connection, player_id).id, uses_left=1)
