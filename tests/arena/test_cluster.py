"""A real Dask scheduler and two workers, all on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack

import distributed
import pytest
from numpy.testing import assert_equal

from goldmines import rl
from tests.rl.positions import rewound
from tests.server.running import wait_until

LOOPBACK = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")


@pytest.fixture
def cluster(arena, tmp_path):
    arena.options["env"]["PYTHONPATH"] = str(tmp_path)
    with ExitStack() as running:

        def start(role, *arguments):
            command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *arguments]
            process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **arena.options)
            running.enter_context(process)
            running.callback(process.kill)
            return process

        where = tmp_path / "scheduler.json"
        start("scheduler", "--port", "0", "--scheduler-file", where)
        wait_until(lambda: where.exists() and where.read_text().rstrip().endswith("}"))
        address = json.loads(where.read_text())["address"]
        options = ("--nthreads", "1", "--no-nanny", "--local-directory", tmp_path)
        workers = [start("worker", address, *options) for _ in range(2)]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, workers


def test_a_cluster_plays_the_same_games_and_a_lost_worker_costs_no_result(arena, cluster, tmp_path):
    address, workers = cluster
    command = ("contestants:Gated", "random", "--games", 12, "--timeout", 100)
    running = arena.start(*command, "--scheduler", address, "--json")
    wait_until(lambda: len(list(tmp_path.glob("waiting-*"))) == len(workers))
    workers[0].kill()
    (tmp_path / "open").touch()
    assert arena.finish(running) == 0, arena.errors
    assert json.loads(arena.output) == arena.json(*command)


def test_a_cluster_writes_the_same_training_set_and_loads_an_edited_bot_afresh(
    self_play, cluster, tmp_path
):
    command = ("medium", "--games", 4, "--out", tmp_path / "cluster")
    assert self_play.run(*command, "--scheduler", cluster[0]) == 0, self_play.errors
    remote = rl.TrainingSet(tmp_path / "cluster")
    assert len(remote) == 4
    assert_equal(list(remote), list(rl.self_play("medium", tmp_path / "here", games=4, jobs=1)))

    for place in (0, -1):
        code = f"class Bot:\n  def choose(self, game): return game.legal_moves()[{place}]"
        (tmp_path / "mine.py").write_text(code)
        stored = rl.self_play("mine:Bot", tmp_path / f"set{place}", games=4, scheduler=cluster[0])
        for game in map(stored.game, range(4)):
            assert game.moves[0] == rewound(game).legal_moves()[place]


def test_a_scheduler_that_is_not_there_is_named(arena):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        assert arena.run("easy", "random", "--scheduler", address) == 1
    assert f"cannot reach the scheduler at {address}" in arena.errors
