"""The database: what it keeps, and what happens when it cannot."""

import gc
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from goldmines._server.errors import StartError
from goldmines._server.live import cache
from goldmines._server.storage import Store, open_database
from goldmines._server.storage.rows import to_row
from goldmines._server.storage.schema import metadata
from goldmines._tables.model.seating import guided_table
from goldmines._tables.model.table import Table
from tests.server.positions import EVERYTHING, after, in_phase
from tests.server.refusals import refused
from tests.server.running import Server, wait_until

FIXTURES = Path(__file__).parent / "fixtures"


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_a_game_in_any_phase_survives_a_restart_with_its_seats(own_server):
    def stored_in(phase):
        game = in_phase(phase, players=3, expansions=EVERYTHING)
        last = game.moves[-1]
        game.undo()
        match = own_server.open(game)
        match.play(str(last))
        return match

    matches = [stored_in(phase) for phase in ("tile", "gold", "figure", "take", "over")]
    views = [match.view() for match in matches]
    own_server.restart()
    assert [match.view() for match in matches] == views
    for match, view in zip(matches[:-1], views, strict=False):
        assert match.play()["version"] == view["version"] + 1


def held_in_memory(*matches):
    gc.collect()
    ids = {match.id for match in matches}
    return {held.id for held in gc.get_objects() if type(held) is Table} & ids


def test_finished_games_leave_memory_and_then_idle_ones_even_while_watched(own_server, monkeypatch):
    finished, idle = (own_server.create({"bot": "random"}, {"name": "Ana"}) for _ in range(2))
    with finished.watch() as one, idle.watch() as other:
        for socket, match in ((one, finished), (other, idle)):
            socket.send("{}")
            match.await_person()
        finished.resign(1).raise_for_status()
        assert wait_until(lambda: held_in_memory(finished, idle) == {idle.id})
        monkeypatch.setattr(cache, "IDLE_SECONDS", 0)
        assert wait_until(lambda: not held_in_memory(finished, idle))
        assert own_server.http.get("/health").json()["games_in_memory"] == 0
        assert idle.play()


def test_tokens_are_stored_only_as_hashes(own_server):
    match = own_server.create()
    with closing(sqlite3.connect(own_server.database)) as database:
        dump = "".join(database.iterdump())
    assert match.id in dump
    assert not any(token in dump for token in match.tokens)


def test_sqlite_commits_to_the_disk(own_server):
    with own_server.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2


def test_a_move_that_cannot_be_stored_is_refused_and_play_goes_on_later(own_server, caplog):
    match = own_server.open(after(["U"] * 4), "person", "easy")
    match.play()
    full = "CREATE TRIGGER full BEFORE UPDATE ON games WHEN new.version > {0} BEGIN"
    full += " SELECT RAISE(FAIL, 'full at {0}'); END"
    run_sql(own_server.database, full.format(1))
    assert refused(match.send(0, "pass", 1)) == (503, "storage_failed")
    assert match.view()["version"] == 1

    run_sql(own_server.database, "DROP TRIGGER full;" + full.format(2))
    match.play("pass")
    wait_until(lambda: "full at 2" in caplog.text)
    run_sql(own_server.database, "DROP TRIGGER full")
    assert match.await_person()["version"] == 4


def test_a_damaged_game_spoils_no_other(own_server):
    damaged, sound = own_server.create(), own_server.create()
    damage = f"UPDATE games SET record = '{{', revision = 1 WHERE id = '{damaged.id}'"
    run_sql(own_server.database, damage)
    assert refused(own_server.http.get(damaged.path)) == (500, "game_damaged")
    listed = own_server.http.post("/page/summaries", json={"ids": [damaged.id, sound.id]})
    assert [game["id"] for game in listed.json()] == [sound.id]


def test_the_migrations_arrive_at_the_schema(database):
    with Server(database) as server, server.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_of_format_1_plays_on(tmp_path):
    run_sql(tmp_path / "old.sqlite", (FIXTURES / "database-1.sql").read_text(encoding="utf-8"))
    with Server(tmp_path / "old.sqlite") as server:
        view = server.http.get("/api/games/format-1").json()
        assert (view["version"], view["scores"], view["to_move"]) == (4, [4, 0], 0)
        assert [seat["name"] for seat in view["page"]["seats"]] == ["Ștefan", None]
        body = {"move": view["legal_moves"][0], "version": 4}
        headers = {"Authorization": "Bearer the-token-of-seat-0"}
        assert server.http.post("/api/games/format-1/moves", json=body, headers=headers).is_success


def test_a_database_of_format_2_plays_on_with_its_seats_clock_chat_and_request(tmp_path):
    run_sql(tmp_path / "old.sqlite", (FIXTURES / "database-2.sql").read_text(encoding="utf-8"))
    with Server(tmp_path / "old.sqlite") as server:
        consent = {"Authorization": "Bearer the-token-of-seat-1"}
        undo = server.http.post("/page/games/format-2/undo", json={"version": 12}, headers=consent)
        view, page = undo.json(), undo.json()["page"]
        assert (view["version"], len(view["moves"]), view["scores"]) == (13, 6, [4, 0, 0])
        assert view["clock"]["seconds"] == [pytest.approx(840, abs=30), 900, 900]
        assert (page["chat"], page["seats"][2]["forfeit"]) == ([[1, 1, "Bună!"]], "resigned")
        assert server.http.post("/api/games/format-2-open/seats", json={}).json()["seat"] == 1


def test_a_database_of_format_4_plays_on_with_its_forfeit_its_tags_and_its_dice(tmp_path):
    run_sql(tmp_path / "old.sqlite", (FIXTURES / "database-4.sql").read_text(encoding="utf-8"))
    with Server(tmp_path / "old.sqlite") as server:
        headers = {"Authorization": "Bearer the-token-of-seat-0"}
        body = {"move": "fly follower", "version": 0}
        view = server.http.post("/api/games/format-4/moves", json=body, headers=headers).json()
        record = server.http.get("/api/games/format-4/record").json()
    assert (view["phase"], record["dice"], record["tags"]["colours"]) == (
        "land",
        [1],
        "green red pink",
    )
    assert record["forfeits"] == [{"player": 2, "reason": "resigned"}]


def test_a_postgresql_database_of_format_1_is_migrated_with_its_seats(postgresql):
    database = postgresql.new_database()
    dump = (FIXTURES / "database-1.sql").read_text(encoding="utf-8")
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute(
            dump.replace("DATETIME", "TIMESTAMPTZ").replace("',0,'20", "',false,'20")
        )
    with Server(database) as server:
        seats = server.http.get("/api/games/format-1").json()["page"]["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats] == [("Ștefan", None), (None, "easy")]


def test_a_database_in_memory_works():
    store, table = Store(open_database("sqlite://")), guided_table().table
    store.add(table)
    assert store.load(table.id) == table


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.sqlite", "--db takes a URL"),
        ("nonsense://x", "--db takes a URL"),
        ("sqlite:///{folder}/no/such/folder.sqlite", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/newer.sqlite", "newer than this release"),
    ],
)
def test_a_database_that_cannot_be_used_says_why(tmp_path, url, cause):
    (tmp_path / "notes.txt").write_text("not a database\n" * 100)
    newer = (
        "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
    )
    run_sql(tmp_path / "newer.sqlite", newer)
    with pytest.raises(StartError, match=cause):
        open_database(url.format(folder=tmp_path))
    assert (tmp_path / "notes.txt").read_text() == "not a database\n" * 100


@pytest.mark.parametrize("stale", [set(), {1}, {0, 1, 2}])
def test_of_changes_stored_together_only_the_stale_are_left_out(database, stale):
    store = Store(open_database(database))
    tables = [guided_table().table for _ in range(3)]
    rows = {}
    for number, table in enumerate(tables):
        store.add(table)
        changed = replace(table, revision=2 if number in stale else 1, undos=number + 1)
        rows[table.id] = to_row(changed)
    assert list(store.replace(rows).values()) == [number not in stale for number in range(3)]
    undos = [store.load(table.id).undos for table in tables]
    assert undos == [0 if number in stale else number + 1 for number in range(3)]
    store.engine.dispose()
