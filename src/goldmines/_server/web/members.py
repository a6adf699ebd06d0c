"""Keeps a server to its members. A route is theirs alone unless it is named here."""

import re

from starlette.requests import HTTPConnection

from goldmines._tables.errors import refusal

from .tokens import players_at

_OPEN_TO_ALL = re.compile(
    r"""
    # The page itself, and the ways in.
      /(health|docs|openapi\.json|page/files/.*)?
    | /page/(server|qr|devices|owner/.*)
    | /api/players
    # What takes an id that cannot be guessed, and neither starts a game nor gives a seat in one.
    | /page/(summaries|puzzles)
    | /(api|page)/events/[^/]+(/.*)?
    | /(api|page)/games/[^/]+(/(?!(seats?|rematch|try)$).*)?
    # The scorekeeper, short of storing a game, since an event's organiser need not be a player.
    | /page/scorekeeper/(position|correction|record)
    """,
    re.VERBOSE,
)
_OWN_SEAT = re.compile(r"(GET|DELETE) /page/games/[^/]+/seat")


async def check_member(connection: HTTPConnection) -> None:
    method, path = connection.scope.get("method"), connection.scope["path"]
    is_open = _OPEN_TO_ALL.fullmatch(path) or _OWN_SEAT.fullmatch(f"{method} {path}")
    if not (is_open or await players_at(connection)):
        raise refusal("members_only")
