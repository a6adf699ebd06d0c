"""A real Dask scheduler and two workers, all on loopback."""

import json
import os
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import distributed
import pytest
from numpy.testing import assert_equal

from goldmines import rl
from tests.rl.positions import rewound
from tests.server.running import wait_until

LOOPBACK = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")


class Cluster:
    """Its workers find bots, and leave notes, in `folder`."""

    def __init__(self, folder, running):
        self.folder, self._running, self.workers = folder, running, []
        where = folder / "scheduler.json"
        self._start("scheduler", "--port", "0", "--scheduler-file", where)
        wait_until(lambda: where.exists() and where.read_text().rstrip().endswith("}"))
        self.address = json.loads(where.read_text())["address"]

    def keep_two_workers(self):
        options = ("--nthreads", "1", "--no-nanny", "--local-directory", self.folder)
        while len(self.workers) < 2:
            self.workers.append(self._start("worker", self.address, *options))
        with distributed.Client(self.address) as client:
            client.wait_for_workers(2, timeout=60)

    def _start(self, role, *arguments):
        process = subprocess.Popen(
            [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments],
            stderr=subprocess.DEVNULL,
            cwd=Path(__file__).parent,
            env=os.environ | dict.fromkeys(("NOTES", "PYTHONPATH"), str(self.folder)),
        )
        self._running.enter_context(process)
        self._running.callback(process.kill)
        return process


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory):
    with ExitStack() as running:
        yield Cluster(tmp_path_factory.mktemp("cluster"), running)


@pytest.fixture
def cluster(shared_cluster):
    shared_cluster.keep_two_workers()
    return shared_cluster


def test_a_cluster_writes_the_same_training_set(self_play, cluster, tmp_path):
    command = ("medium", "--games", 4, "--out", tmp_path / "cluster")
    assert self_play.run(*command, "--scheduler", cluster.address) == 0, self_play.errors
    remote = rl.TrainingSet(tmp_path / "cluster")
    assert len(remote) == 4
    assert_equal(list(remote), list(rl.self_play("medium", tmp_path / "here", games=4, jobs=1)))


def test_a_cluster_loads_an_edited_bot_afresh(cluster, tmp_path):
    for place in (0, -1):
        code = f"class Bot:\n  def choose(self, game): return game.legal_moves()[{place}]"
        (cluster.folder / "mine.py").write_text(code)
        stored = rl.self_play("mine:Bot", tmp_path / str(place), games=2, scheduler=cluster.address)
        for game in map(stored.game, range(2)):
            assert game.moves[0] == rewound(game).legal_moves()[place]


def test_a_cluster_plays_the_same_games_and_a_lost_worker_costs_no_result(arena, cluster, tmp_path):
    command = ("contestants:Gated", "random", "--games", 12, "--timeout", 100)
    running = arena.start(*command, "--scheduler", cluster.address, "--json")
    wait_until(lambda: len(list(cluster.folder.glob("waiting-*"))) == len(cluster.workers))
    cluster.workers.pop().kill()
    for notes in (cluster.folder, tmp_path):
        (notes / "open").touch()
    assert arena.finish(running) == 0, arena.errors
    assert json.loads(arena.output) == arena.json(*command)


def test_a_scheduler_that_is_not_there_is_named(arena):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        assert arena.run("easy", "random", "--scheduler", address) == 1
    assert f"cannot reach the scheduler at {address}" in arena.errors
