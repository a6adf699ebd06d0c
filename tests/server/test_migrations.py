"""Databases that earlier releases wrote, on SQLite and on PostgreSQL."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from goldmines._server import storage
from tests.server.members import games_of, own
from tests.server.running import Match, Server

FIXTURES = Path(__file__).parent / "fixtures"
MIGRATIONS = Path(storage.__file__).parent / "migrations"


def load_dump(database, name, folder):
    """Fixtures are dumps of SQLite. PostgreSQL is migrated as far, and then given their rows."""
    url = sa.make_url(database)
    file = url.database if url.drivername == "sqlite" else folder / "dump.sqlite"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((FIXTURES / f"{name}.sql").read_text(encoding="utf-8"))
    if url.drivername == "sqlite":
        return
    engines = f"sqlite:///{file}", url.set(drivername="postgresql+psycopg")
    dumped, target = (sa.create_engine(each, poolclass=sa.NullPool) for each in engines)
    with dumped.connect() as source, target.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, source.scalar(sa.text("SELECT * FROM alembic_version")))
        (tables := sa.MetaData()).reflect(source)
        for table in tables.sorted_tables:
            rows = source.execute(table.select()).mappings().all()
            if rows and table.name != "seats":  # Triggers fill that one.
                connection.execute(table.delete())
                connection.execute(table.insert(), rows)


def kept(name):
    return json.loads((FIXTURES / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["database-3-seats", "database-4-seats"])
def test_every_game_and_seat_of_a_release_is_whole_and_can_become_a_players(
    database, tmp_path, name
):
    load_dump(database, name, tmp_path)
    with Server(database) as server:
        player, games = server.register(), kept(name)
        for game, then in games.items():
            match = Match(server, httpx.Response(201, json=then))
            view = match.view()
            changed = {key for key, value in then["view"].items() if view[key] != value}
            assert changed <= ({"to_move"} if view["is_over"] else set()), game
            assert [seat["colour"] for seat in view["page"]["seats"]] == then["colours"]
            assert view["page"]["chat"] == then["chat"]
            assert match.record()["setup"]["names"] == then["names"]
            held = [seat for seat, token in enumerate(match.tokens) if token]
            assert [match.ask("GET", "seat", seat).json()["seat"] for seat in held] == held

            seat = view["to_move"] if view["to_move"] in held else held[0]
            own(server, player, "POST", "games", tokens={match.id: [match.tokens[seat]]})
            match.tokens[seat] = player.token
            if view["legal_moves"]:
                assert match.play()["version"] > view["version"]
        assert games_of(server, player).keys() == {then["id"] for then in games.values()}
