"""A locked row, a stopped process or a damaged page costs one game at most, and /health knows."""

import shutil
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace

import psycopg
import pytest

from goldmines._server.storage import Store, faults, heartbeat, open_database
from goldmines._server.storage.rows import to_row
from tests.coach.reviewing import game_with_a_gift
from tests.server.coaching import brisk_coach, finished_review  # noqa: F401
from tests.server.refusals import refused
from tests.server.running import Server, serve, wait_until

PERSON, BOT = {"name": "Ana"}, {"bot": "easy"}
AWAY, DAMAGED = (503, "storage_failed"), (500, "game_damaged")

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX's files or signals")


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(faults, "LOCK_PATIENCE_SECONDS", 0.2)


def timed(server, seconds=900):
    match = server.create(clock_seconds=seconds, expansions=[])
    match.play_until(lambda view: view["clock"]["running"] is not None)
    return match


def try_a_move(match, view=None):
    view = view or match.view()
    return match.send(view["to_move"], view["legal_moves"][0], view["version"])


def summaries(server, *matches):
    listed = server.http.post("/page/summaries", json={"ids": [match.id for match in matches]})
    return [game["id"] for game in listed.raise_for_status().json()]


@contextmanager
def holding(database, *statements):
    with psycopg.connect(database) as connection:
        for statement in statements:
            connection.execute(statement)
        yield


def lock(table, column, *matches):
    ids = ", ".join(f"'{match.id}'" for match in matches)
    return f"SELECT FROM {table} WHERE {column} IN ({ids}) FOR UPDATE"


HOLD_WRITES = """
    CREATE TABLE hold AS SELECT;
    CREATE FUNCTION held() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        WHILE EXISTS (SELECT FROM hold) AND current_setting('application_name') = 'doomed' LOOP
            PERFORM pg_sleep(0.01);
        END LOOP;
        RETURN NULL;
    END $$;
    CREATE TRIGGER held AFTER UPDATE ON games FOR EACH ROW EXECUTE FUNCTION held();
    CREATE TRIGGER held AFTER UPDATE ON pulse FOR EACH ROW EXECUTE FUNCTION held()
"""
HELD = "SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND query LIKE %s"


@posix_only
def test_a_process_that_is_stopped_inside_its_writes_holds_up_no_game(postgresql):
    database = postgresql.new_database()
    with (
        ThreadPoolExecutor(1) as pool,
        Server(database) as healthy,
        serve(f"{database}?application_name=doomed") as doomed,
        psycopg.connect(database, autocommit=True) as inside,
    ):
        own, other = timed(healthy), timed(healthy)
        before = own.view()
        inside.execute(HOLD_WRITES)
        wait_until(lambda: inside.execute(HELD, ["%UPDATE pulse%"]).rowcount)
        unanswered = pool.submit(try_a_move, own.through(doomed), before)
        wait_until(lambda: inside.execute(HELD, ["%UPDATE games%"]).rowcount)
        doomed.process.send_signal(signal.SIGSTOP)
        inside.execute("DELETE FROM hold")

        assert try_a_move(other).is_success
        assert wait_until(lambda: own.view()["version"] > before["version"])
        assert try_a_move(own).is_success
        assert healthy.http.get("/health").is_success
        doomed.process.send_signal(signal.SIGCONT)
        assert unanswered.result().json()["version"] == before["version"] + 1


def test_only_the_games_whose_rows_are_locked_wait(postgresql, monkeypatch):
    database = postgresql.new_database()
    with Server(database) as server, ThreadPoolExecutor(12) as pool:
        locked, free, late = timed(server), timed(server), timed(server)
        stuck_bots = [server.create(PERSON, PERSON) for _ in range(3)]
        view = locked.view()
        monkeypatch.setattr(faults, "LOCK_PATIENCE_SECONDS", 1000)
        with psycopg.connect(database) as connection:
            for match in stuck_bots:
                connection.execute(
                    "UPDATE games SET waits_for_bot = true, advanced_at = 0, revision = 1,"
                    ' company = replace(company, \'"bot":null\', \'"bot":"easy"\') WHERE id = %s',
                    [match.id],
                )
        with holding(
            database, lock("games", "id", locked, *stuck_bots), "SELECT FROM pulse FOR UPDATE"
        ):
            waiting = [pool.submit(try_a_move, locked, view) for _ in range(10)]
            with psycopg.connect(database) as connection:
                run_out = "UPDATE games SET deadline = 1, revision = revision + 1 WHERE id = %s"
                connection.execute(run_out, [late.id])
            assert wait_until(lambda: late.view()["is_over"])
            assert all(try_a_move(free).is_success for _ in range(5))
            assert server.create(BOT, PERSON).await_person()["to_move"] == 1
            assert server.http.get("/health").is_success
            assert locked.view()["moves"] == view["moves"]
            assert not any(move.done() for move in waiting)
        assert sorted(move.result().status_code for move in waiting) == [200] + [409] * 9


def test_a_lock_that_lasts_is_a_refusal_and_one_on_all_games_shows_in_health(postgresql, impatient):
    database = postgresql.new_database()
    with Server(database) as server:
        match = server.create()
        with holding(database, lock("games", "id", match)):
            assert refused(try_a_move(match)) == AWAY
            assert refused(match.ask("DELETE", "", 0, 1)) == AWAY
            assert server.http.get("/health").is_success
        with holding(database, "LOCK games IN EXCLUSIVE MODE"):
            assert refused(server.http.get("/health")) == AWAY
        assert wait_until(lambda: server.http.get("/health").is_success)
        assert wait_until(lambda: try_a_move(match).is_success)


def test_a_clock_gets_an_outage_back_once_though_its_row_and_the_mark_are_locked(postgresql):
    database = postgresql.new_database()
    with Server(database) as server:
        locked, free = timed(server), timed(server)
        deadlines = [match.view()["clock"]["deadline"] for match in (locked, free)]
    long_ago = "UPDATE games SET advanced_at = advanced_at - 500; UPDATE pulse SET beat_at = 1"
    with holding(database, long_ago):
        pass
    store = Store(open_database(database))
    one, other = heartbeat.Heartbeat(store), heartbeat.Heartbeat(store)

    def given_back():
        now = [store.load(match.id).clock.deadline for match in (locked, free)]
        return [round(new - old, -2) for old, new in zip(deadlines, now, strict=True)]

    with holding(database, lock("games", "id", locked), "SELECT FROM pulse FOR UPDATE"):
        one._mark()
        other._mark()
        assert given_back() == [0, 500]
    one._mark()
    other._mark()
    assert given_back() == [500, 500]
    store.engine.dispose()


def test_a_locked_review_holds_up_no_other(postgresql):
    database = postgresql.new_database()
    with Server(database) as server:
        locked, free = (server.open(game_with_a_gift()) for _ in range(2))
    queued = "INSERT INTO reviews VALUES ('{}', 'waiting', '{{}}', NULL, 0, 0)"
    with holding(database, queued.format(locked.id)):
        pass
    with holding(database, lock("reviews", "game_id", locked)), server:
        assert finished_review(free)["turns"]


def test_a_move_is_stored_though_its_notice_cannot_be_sent(postgresql):
    database = postgresql.new_database()
    stuck = """
        CREATE FUNCTION pg_notify(text, text) RETURNS void LANGUAGE sql AS 'SELECT pg_sleep(1000)';
        ALTER DATABASE {} SET search_path = public, pg_catalog
    """
    with holding(database, stuck.format(database.rpartition("/")[2])):
        pass
    with Server(database) as server:
        match = server.create()
        assert [match.play()["version"] for _ in range(10)] == list(range(1, 11))


def damage_the_page_of(path, match):
    """Overwrites the page that holds the game's row, and returns what stood there."""
    with closing(sqlite3.connect(path)) as database:
        size = database.execute("PRAGMA page_size").fetchone()[0]
        company = database.execute("SELECT company FROM games WHERE id = ?", [match.id]).fetchone()
    data = bytearray(path.read_bytes())
    pages = [data[start : start + size] for start in range(0, len(data), size)]
    is_leaf = 13
    for number, page in enumerate(pages):
        if page[0] == is_leaf and company[0].encode() in page:
            data[number * size : (number + 1) * size] = b"\xff" * size
            path.write_bytes(data)
            return page
    raise AssertionError("the game is on no page")


@pytest.mark.parametrize("which", [0, -1], ids=["oldest", "newest"])
def test_a_damaged_page_spoils_only_the_games_on_it(own_server, which):
    matches = [timed(own_server) for _ in range(12)]
    views = {match.id: match.view() for match in matches}
    damaged, late, sound = matches[which], matches[5], matches[6]
    own_server.stop()
    store = Store(open_database(f"sqlite:///{own_server.database}"))
    tables = [store.load(match.id) for match in (damaged, sound)]
    rows = {t.id: to_row(replace(t, revision=t.revision + 1)) for t in tables}
    with store.connect() as connection:  # All of them wait for the upkeep, after an outage.
        connection.exec_driver_sql("UPDATE pulse SET beat_at = 1")
        connection.exec_driver_sql(f"UPDATE games SET deadline = 1 WHERE id = '{late.id}'")
        connection.exec_driver_sql(f"UPDATE games SET deadline = 1 WHERE id = '{damaged.id}'")
    store.engine.dispose()
    page = damage_the_page_of(own_server.database, damaged)

    store = Store(open_database(f"sqlite:///{own_server.database}"))
    outcomes = store.replace(rows)
    assert (outcomes[damaged.id].code, outcomes[sound.id]) == ("game_damaged", True)
    store.engine.dispose()

    own_server.start()
    assert refused(own_server.http.get(damaged.path)) == DAMAGED
    assert refused(try_a_move(damaged, views[damaged.id])) == DAMAGED
    listed = set(summaries(own_server, *matches))
    assert listed >= {match.id for match in matches if match.id.encode() not in page}
    assert damaged.id not in listed
    assert wait_until(lambda: late.view()["is_over"])
    assert try_a_move(sound).is_success
    assert own_server.create(BOT, PERSON).await_person()["to_move"] == 1
    assert own_server.http.get("/health").is_success


def test_bytes_that_are_no_text_spoil_one_game_and_stay_out_of_the_log(own_server, caplog):
    damaged, sound = own_server.create(), own_server.create()
    with own_server.engine.begin() as connection:
        garble = "UPDATE games SET record = record || CAST(x'ff' AS TEXT) WHERE id = ?"
        connection.exec_driver_sql(garble, (damaged.id,))
    assert refused(own_server.http.get(damaged.path)) == DAMAGED
    assert summaries(own_server, damaged, sound) == [sound.id]
    assert "setup" not in caplog.text


def test_damage_that_spoils_every_game_shows_in_health(own_server):
    own_server.create()
    own_server.stop()
    with closing(sqlite3.connect(own_server.database)) as database:
        index = "SELECT rootpage FROM sqlite_master WHERE tbl_name = 'games' AND sql IS NULL"
        root = database.execute(index).fetchone()[0]
        size = database.execute("PRAGMA page_size").fetchone()[0]
    with own_server.database.open("r+b") as file:
        file.seek((root - 1) * size)
        file.write(bytes(size))
    own_server.start()
    assert refused(own_server.http.get("/health")) == AWAY


@posix_only
@pytest.mark.parametrize("name", ["games.sqlite", "games.sqlite-wal"])
def test_no_move_is_acknowledged_while_a_file_is_gone_or_replaced(own_server, caplog, name):
    match = own_server.create()
    view = match.play()
    file = own_server.database.with_name(name)
    aside = file.rename(file.with_name("aside"))
    assert refused(own_server.http.get("/health")) == AWAY
    assert refused(try_a_move(match, view)) == AWAY
    assert refused(own_server.http.post("/page/guided-games")) == AWAY
    assert not file.exists()
    assert f"{name} was deleted or replaced" in caplog.text

    shutil.copy(own_server.database.with_name("games.sqlite-shm"), file)
    assert refused(try_a_move(match, view)) == AWAY
    aside.replace(file)
    assert own_server.http.get("/health").is_success
    played = try_a_move(match, view).json()
    own_server.restart()
    assert match.view() == played
