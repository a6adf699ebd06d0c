"""Kills, outages and full disks. GOLDMINES_TEST_KILLS sets how often the server is killed."""

import os
import random
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

from goldmines._server.storage import faults
from tests.server.rated import rated_game, ratings_after, standing
from tests.server.refusals import refused
from tests.server.running import Server, next_message, serve, wait_until
from tests.support.relay import Relay
from tests.support.slow import IS_SLOW_RUN

KILLS = int(os.environ.get("GOLDMINES_TEST_KILLS", 10 if IS_SLOW_RUN else 2))
PERSON, BOT = {"name": "Ana"}, {"bot": "medium"}


class Player:
    """Plays as fast as it can, and remembers what the server has promised."""

    def __init__(self, server, seed, *seats, **more):
        self._new_match = lambda: server.create(*seats, **more)
        self._chance = random.Random(seed)
        self.has_bot = BOT in seats
        self.acknowledged = 0
        self._begin()

    def _begin(self):
        self.match, self.promised, self.unanswered = self._new_match(), [], None

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while view := self.match.await_person():
                assert view["moves"][: len(self.promised)] == self.promised
                if view["is_over"]:
                    assert view["page"]["tiles_left"] == 0  # Nobody has lost on time.
                    self._begin()
                    continue
                move = self._chance.choice(view["legal_moves"])
                self.unanswered = (view["to_move"], move, view["version"])
                self.promised = view["moves"]
                answer = self.match.send(*self.unanswered).raise_for_status()
                self.promised, self.unanswered = answer.json()["moves"], None
                self.acknowledged += 1

    def check_after_restart(self):
        """A move without an answer is sent again, and must then be there exactly once."""
        if self.unanswered:
            assert self.match.send(*self.unanswered).status_code in (200, 409)
            self.promised, self.unanswered = [*self.promised, self.unanswered[1]], None
        view = self.match.await_person()  # Any bot has resumed.
        assert view["moves"][: len(self.promised) if self.has_bot else None] == self.promised
        assert view["version"] == len(view["moves"])
        if view["clock"] and view["page"]["turn"] > 2 and not view["is_over"]:
            assert view["clock"]["running"] == view["to_move"]


class Rivals:
    """Two players who end rated games as fast as they can, so that kills fall among the ends."""

    def __init__(self, server):
        self._server = server
        self._pair = server.register(), server.register()
        self._chance = random.Random(5)
        self.winners, self.ending = [], None

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while True:
                self.ending = rated_game(self._server, *self._pair), self._chance.randrange(2)
                self._end()

    def _end(self):
        match, winner = self.ending
        match.resign(1 - winner).raise_for_status()
        self.winners, self.ending = [*self.winners, winner], None

    def check_after_restart(self):
        """An end without an answer has counted if it was stored, and once when it is sent again."""
        if self.ending:
            self._check([*self.winners, *self.ending[0].view()["winners"]])
            self._end()
        self._check(self.winners)

    def _check(self, winners):
        expected = [(rating, len(winners)) for rating in ratings_after(winners)]
        assert [standing(self._server, one) for one in self._pair] == expected


def test_kills_under_play_lose_and_double_no_move_and_no_rating(database):
    chance, kills, in_flight, ends_cut_off = random.Random(1), 0, 0, 0
    with serve(database) as server, ThreadPoolExecutor(5) as pool:
        rivals = Rivals(server)
        players = [
            Player(server, 1, PERSON, PERSON),
            Player(server, 2, PERSON, PERSON, clock_seconds=600),
            Player(server, 3, PERSON, BOT),
            Player(server, 4, BOT, PERSON, BOT),
        ]
        # A kill may fall between two moves, and prove little.
        while kills < KILLS or (not (in_flight and ends_cut_off) and kills < KILLS + 20):
            kills += 1
            wanted = sum(player.acknowledged for player in players) + chance.randrange(5, 30)
            playing = [pool.submit(player.play_until_cut_off) for player in (*players, rivals)]
            wait_until(lambda n=wanted: sum(player.acknowledged for player in players) >= n)
            wait_until(lambda: rivals.winners and rivals.ending)
            time.sleep(chance.random() / 100)
            server.kill()
            for play in playing:
                play.result()
            in_flight += sum(player.unanswered is not None for player in players)
            ends_cut_off += rivals.ending is not None
            server.revive()
            for player in (*players, rivals):
                player.check_after_restart()

        hurried = server.create(PERSON, PERSON, clock_seconds=2)
        hurried.play_until(lambda view: view["clock"]["running"] is not None)
        server.kill()
        server.revive()
        assert wait_until(lambda: hurried.view()["winners"]) == [1]
        assert "Traceback" not in server.log
    acknowledged = sum(player.acknowledged for player in players)
    print(f"{kills} kills, {acknowledged} moves acknowledged, {in_flight} cut off")
    print(f"{len(rivals.winners)} rated games, {ends_cut_off} of them cut off at their end")
    assert in_flight
    assert ends_cut_off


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
