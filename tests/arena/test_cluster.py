"""A real Dask scheduler and two workers, all on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import distributed
import pytest
from numpy.testing import assert_equal

from goldmines import rl
from goldmines._arena import cluster as arena_cluster
from goldmines._arena.errors import ArenaError
from goldmines._terminal import PlainConsole
from goldmines._training.pieces import Piece
from goldmines._training.pieces import play as play_piece
from tests.rl.positions import rewound
from tests.server.running import wait_until

LOOPBACK = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")


class Cluster:
    """Its workers find bots, and leave notes, in `folder`."""

    def __init__(self, folder, running):
        self.folder, self._running, self.workers = folder, running, []
        where = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", where)
        wait_until(lambda: where.exists() and where.read_text().rstrip().endswith("}"))
        self.address = json.loads(where.read_text())["address"]

    def keep_workers(self, count):
        options = ("--nthreads", "1", "--no-nanny", "--local-directory", self.folder)
        while len(self.workers) < count:
            self.workers.append(self._start("worker", self.address, *options))
        with distributed.Client(self.address) as client:
            client.wait_for_workers(count, timeout=60)

    def _start(self, role, *arguments):
        path = filter(None, [str(self.folder), os.environ.get("PYTHONPATH")])
        process = subprocess.Popen(
            [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments],
            stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parent,
            env=os.environ | {"NOTES": str(self.folder), "PYTHONPATH": os.pathsep.join(path)},
        )
        self._running.enter_context(process)
        self._running.callback(process.kill)
        return process


@pytest.fixture(scope="module")
def clusters(tmp_path_factory):
    """Gives the one that is running, or starts another if a test has ended that."""
    started = []
    with ExitStack() as running:

        def current():
            if not started or started[-1].scheduler.poll() is not None:
                started.append(Cluster(tmp_path_factory.mktemp("cluster"), running))
            return started[-1]

        yield current


@pytest.fixture
def cluster(clusters):
    """With one worker at least."""
    clusters().keep_workers(1)
    return clusters()


def test_a_cluster_writes_the_same_training_set(self_play, cluster, tmp_path):
    command = ("medium", "--games", 4, "--out", tmp_path / "cluster")
    assert self_play.run(*command, "--scheduler", cluster.address) == 0, self_play.errors
    remote = rl.TrainingSet(tmp_path / "cluster")
    assert len(remote) == 4
    assert_equal(list(remote), list(rl.self_play("medium", tmp_path / "here", games=4, jobs=1)))


def test_a_cluster_plays_the_same_pieces_of_a_generation(cluster):
    pieces = [Piece(number, f"seed {number}", 2, False, "") for number in range(2)]
    with arena_cluster.open_cluster(cluster.address, PlainConsole()) as pool:
        assert dict(pool.map(play_piece, pieces)) == dict(map(play_piece, pieces))


def test_a_cluster_loads_an_edited_bot_afresh(cluster, tmp_path):
    for place in (0, -1):
        code = f"class Bot:\n  def choose(self, game): return game.legal_moves()[{place}]"
        (cluster.folder / "mine.py").write_text(code)
        stored = rl.self_play("mine:Bot", tmp_path / str(place), games=2, scheduler=cluster.address)
        for game in map(stored.game, range(2)):
            assert game.moves[0] == rewound(game).legal_moves()[place]


def test_a_cluster_plays_the_same_games_and_a_lost_worker_costs_no_result(arena, cluster, tmp_path):
    cluster.keep_workers(2)
    command = ("contestants:Gated", "random", "--games", 12, "--timeout", 100)
    running = arena.start(*command, "--scheduler", cluster.address, "--json")
    wait_until(lambda: len(list(cluster.folder.glob("waiting-*"))) == len(cluster.workers))
    cluster.workers.pop().kill()
    for notes in (cluster.folder, tmp_path):
        (notes / "open").touch()
    assert arena.finish(running) == 0, arena.errors
    assert json.loads(arena.output) == arena.json(*command)


def test_a_scheduler_that_is_not_there_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(arena_cluster, "CONNECT_SECONDS", 0.1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(ValueError, match=f"cannot reach the scheduler at {address}"):
            rl.self_play("random", tmp_path, scheduler=address)


def test_losing_every_worker_is_said_and_waited_for_only_so_long(cluster, monkeypatch, capsys):
    with arena_cluster.open_cluster(cluster.address, PlainConsole(stderr=True)) as pool:
        answers = pool.map(time.sleep, [100])
        while cluster.workers:
            cluster.workers.pop().kill()
        monkeypatch.setattr(arena_cluster, "WORKER_SECONDS", 0)
        with pytest.raises(ArenaError, match="has lost all its workers"):
            next(answers)
    assert "The cluster has no workers left" in capsys.readouterr().err


def test_a_lost_scheduler_is_named_and_the_games_so_far_are_reported(arena, cluster, tmp_path):
    for note in (cluster.folder / "open", *cluster.folder.glob("waiting-*")):
        note.unlink(missing_ok=True)
    command = ("contestants:Gated", "random", "--games", 12, "--timeout", 100, "--out", tmp_path)
    running = arena.start(*command, "--scheduler", cluster.address, "--json")
    wait_until((tmp_path / "results.jsonl").exists)
    cluster.scheduler.kill()
    cluster.scheduler.wait()
    assert arena.finish(running) == 1
    assert arena.errors.endswith(f"lost the connection to the scheduler at {cluster.address}\n")
    assert json.loads(arena.output)["games"]
