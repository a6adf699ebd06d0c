"""Outages, full disks and backups."""

import sqlite3
import sys
from contextlib import closing

import pytest

from goldmines._server.storage import faults
from tests.server.refusals import refused
from tests.server.running import Server, next_message, serve, wait_until
from tests.support.relay import Relay


def test_while_postgresql_is_down_moves_are_refused_and_then_play_goes_on(postgresql):
    database = postgresql.new_database()
    with serve(database) as server, Server(database) as other:
        match = server.create()
        before = match.play()
        move = (0, before["legal_moves"][0], 1)
        with match.through(other).watch() as socket:
            next_message(socket)
            postgresql.crash()
            try:
                assert refused(match.send(*move)) == (503, "storage_failed")
                assert refused(server.http.get("/health")) == (503, "storage_failed")
            finally:
                postgresql.start()
            assert match.view() == before
            assert match.send(*move).json() == next_message(socket)
        assert server.http.get("/health").json()["status"] == "ok"
        assert "The database failed" in server.log
        assert "The database stores games again" in server.log
        assert "Traceback" not in server.log


def test_a_database_that_stops_answering_counts_as_down(postgresql, monkeypatch):
    database = postgresql.new_database()
    with (
        Relay(postgresql.port) as line,
        Server(database.replace(str(postgresql.port), str(line.port))) as server,
    ):
        match = server.create()
        move = (0, match.view()["legal_moves"][0], 0)
        with monkeypatch.context() as impatient:
            impatient.setattr(faults, "PATIENCE_SECONDS", 0.3)
            line.swallows = True
            assert refused(match.send(*move)) == (503, "storage_failed")
        line.cut()
        line.mend()
        assert wait_until(lambda: match.send(*move).status_code in (200, 409))
        assert match.view()["moves"] == [move[1]]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of another process's files")
def test_when_the_files_cannot_grow_a_move_is_refused_and_then_play_goes_on(tmp_path):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    with serve(f"sqlite:///{tmp_path}/games.sqlite") as server:
        match = server.create()
        before = match.play()
        move = (0, before["legal_moves"][0], 1)
        full = (tmp_path / "games.sqlite-wal").stat().st_size
        prlimit(server.process.pid, RLIMIT_FSIZE, (full, RLIM_INFINITY))
        assert refused(match.send(*move)) == (503, "storage_failed")
        assert refused(server.http.get("/health")) == (503, "storage_failed")
        assert match.view() == before
        prlimit(server.process.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        assert server.http.get("/health").is_success
        assert match.send(*move).json()["version"] == 2
        assert not any(secret in server.log for secret in ("deck", match.id, *match.tokens))


def test_a_backup_taken_under_play_is_restored_and_played_on(database, tmp_path, request):
    """By the commands in docs/hosting.md."""
    with Server(database) as server:
        match = server.create()
        saved = match.play()
        if database.startswith("sqlite"):
            restored = tmp_path / "backup.sqlite"
            with closing(sqlite3.connect(tmp_path / "games.sqlite")) as live:
                live.execute("VACUUM INTO ?", [str(restored)])
        else:
            postgresql = request.getfixturevalue("postgresql")
            restored = postgresql.new_database()
            postgresql.run("pg_dump", "--format=custom", "--file=games.dump", database)
            postgresql.run("pg_restore", "--no-owner", f"--dbname={restored}", "games.dump")
        match.play()
    with Server(restored) as server:
        assert match.through(server).view() == saved
        assert match.through(server).play()["version"] == 2
