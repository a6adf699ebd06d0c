"""What a player does on the page, as requests."""

import sqlalchemy as sa

from goldmines._server.storage.schema import metadata
from tests.server.running import PAGE_SETUP, Match, Member


def own(server, player, method, what, **body):
    """One of the routes under /page/me."""
    path = f"/page/me/{what}".removesuffix("/")
    return server.http.request(method, path, json=body or None, headers=player.headers)


def code_of(server, player, kind):
    return own(server, player, "POST", "codes", kind=kind).raise_for_status().json()["code"]


def on_new_device(server, code, user_agent="tests"):
    answer = server.http.post(
        "/page/devices", json={"code": code}, headers={"User-Agent": user_agent}
    )
    assert answer.status_code == 201, answer.text
    return Member(**answer.json())


def games_of(server, player, since=0):
    """Each seat's player, by game."""
    listed = own(server, player, "GET", f"games?since={since}").raise_for_status().json()
    return {game["id"]: game["players"] for game in listed["games"]}


def page_game(server, player, *seats):
    setup = PAGE_SETUP | {"seats": seats}
    return Match(server, server.http.post("/page/games", json=setup, headers=player.headers))


def invitation(server, owner, people=1):
    made = server.http.post("/page/owner/invitations", json={"people": people}, headers=owner)
    return made.raise_for_status().json()["code"]


def everything_stored(server):
    """Every row as one text, but for the heartbeat's, which changes by itself."""
    with server.engine.connect() as connection:
        tables = [table for table in metadata.sorted_tables if table.name != "pulse"]
        rows = [
            connection.execute(sa.select(table).order_by(*table.primary_key)).all()
            for table in tables
        ]
    return "\n".join(str(value) for some in rows for row in some for value in row)
