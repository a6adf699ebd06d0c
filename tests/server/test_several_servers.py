"""Two server processes on one database."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import psycopg

from goldmines._server.live import upkeep
from tests.server.running import Server, next_message, serve, wait_until


def test_two_start_at_once_and_of_moves_raced_through_both_exactly_one_is_played(database):
    launched = [serve(database), serve(database)]
    with ExitStack() as running, ThreadPoolExecutor(4) as pool:
        for server in launched:
            running.push(server)
        one, other = (server.__enter__() for server in launched)
        match = one.create()
        ways, start = [match, match.through(other)] * 2, Barrier(4)

        def race(way, move, view):
            start.wait()
            return way.send(view["to_move"], move, view["version"])

        for _ in range(20):
            view = match.view()
            moves = (view["legal_moves"] * 4)[:4]
            answers = list(pool.map(race, ways, moves, [view] * 4))
            statuses = [answer.status_code for answer in answers]
            assert sorted(statuses) == [200, 409, 409, 409]
            played = [*view["moves"], moves[statuses.index(200)]]
            assert [way.view()["moves"] for way in ways[:2]] == [played, played]


def test_migrations_that_start_together_all_succeed(database):
    command = "import sys; from goldmines._server.storage import open_database as o;"
    command += "print(flush=True); input(); o(sys.argv[1])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    starts = [
        subprocess.Popen([sys.executable, "-c", command, database], **pipes) for _ in range(3)
    ]
    for start in starts:
        start.stdout.readline()
    for start in starts:
        start.stdin.write(b"\n")
        start.stdin.flush()
    assert [(start.communicate()[1], start.returncode) for start in starts] == [(b"", 0)] * 3


def test_a_socket_on_one_learns_what_happens_on_the_other(database):
    with Server(database) as one, Server(database) as other:
        match = one.create()
        with match.through(other).watch() as socket:
            assert next_message(socket)["version"] == 0
            assert match.play() == next_message(socket)
            assert match.through(other).play() == next_message(socket)
            match.ask("DELETE", "", 0, 1).raise_for_status()
            assert next_message(socket)["code"] == "game_not_found"


def presence(socket, seats):
    return next_message(socket, lambda message: message.get("presence", {}).get("seats") == seats)


def test_with_postgresql_moves_come_by_notice_without_the_upkeep(postgresql, monkeypatch):
    database = postgresql.new_database()
    monkeypatch.setattr(upkeep, "SECONDS_BETWEEN", 1000)
    with Server(database) as one, Server(database) as other:
        wait_until(lambda: listeners(database) == 2)
        match = one.create()
        with match.through(other).watch() as socket:
            next_message(socket)
            for _ in range(3):
                assert match.play() == next_message(socket)


def listeners(database):
    with psycopg.connect(database) as connection:
        query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
        return connection.execute(f"{query} AND query ~ '^LISTEN'").fetchone()[0]


def test_presence_crosses_processes_and_a_dead_one_s_sockets_are_forgotten(postgresql, monkeypatch):
    monkeypatch.setattr("goldmines._server.live.presence.SILENT_TOO_LONG_SECONDS", 2.5)
    database = postgresql.new_database()
    with serve(database) as first, (match := first.create()).watch() as early:
        early.send(json.dumps({"token": match.tokens[0], "page": True}))
        presence(early, [0])
        with Server(database) as second, match.through(second).watch() as late:
            late.send(json.dumps({"token": match.tokens[1], "page": True}))
            assert presence(late, [0, 1])
            assert presence(early, [0, 1])
            first.kill()
            assert presence(late, [1])


def test_the_bot_of_a_process_that_died_is_played_by_another(database, monkeypatch):
    monkeypatch.setattr(upkeep, "BOT_OVERDUE_SECONDS", 0.5)
    with Server(database) as survivor:
        with serve(database, "--limit=bot-seconds=600") as doomed:
            match = doomed.create({"bot": "expert"}, {"bot": "expert"}, {"name": "Ana"})
        assert match.through(survivor).await_person()["to_move"] == 2
