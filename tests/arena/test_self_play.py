"""The command. The training set itself is tested in tests/rl."""

import os
import signal

import pytest
from numpy.testing import assert_equal

from goldmines import rl
from tests.server.running import wait_until


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_an_interrupted_run_keeps_its_games_and_resumes(self_play, tmp_path):
    command = ("contestants:Gated", "random", "--games", 4, "--timeout", 100, "--out")
    folder = tmp_path / "resumed"
    running = self_play.start(*command, folder, "--jobs", 1)
    wait_until(lambda: list(tmp_path.glob("waiting-*")))
    running.send_signal(signal.SIGINT)
    assert self_play.finish(running) == 130
    assert "run the same command to resume" in self_play.errors
    assert len(rl.TrainingSet(folder)) == 2

    first = (folder / "game-0000001.npz").stat()
    (tmp_path / "open").touch()
    assert self_play.run(*command, folder) == 0
    assert self_play.output == f"{folder} holds 4 games.\n"
    assert (folder / "game-0000001.npz").stat().st_ino == first.st_ino
    assert self_play.run(*command, tmp_path / "whole") == 0
    assert_equal(list(rl.TrainingSet(folder)), list(rl.TrainingSet(tmp_path / "whole")))


def test_a_bot_that_fails_stops_the_run_and_its_game_is_not_stored(self_play, tmp_path):
    assert self_play.run("contestants:Raising", "--games", 1, "--out", tmp_path) == 1
    assert "contestants:Raising failed in game 1: it raised RuntimeError" in self_play.errors
    assert len(rl.TrainingSet(tmp_path)) == 0


def test_a_wrong_request_is_refused_and_leaves_no_folder(self_play, tmp_path):
    assert self_play.run("easy", "--expansions", "tower", "--out", tmp_path / "set") == 1
    assert "unknown expansion 'tower'" in self_play.errors
    assert not (tmp_path / "set").exists()


def test_without_the_extra_it_says_what_to_install(self_play, tmp_path):
    code = "import sys; sys.modules['numpy'] = None; from goldmines._cli import main; main()"
    self_play.command[1:3] = ["-c", code]
    assert self_play.run("easy", "--out", tmp_path) == 1
    assert 'needs numpy, from the extra "rl"' in self_play.errors
