"""Standard output and error that cannot be written."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from goldmines import Game, save

FULL_DISK = Path("/dev/full")
COMMAND = [sys.executable, "-m", "goldmines"]

pytestmark = pytest.mark.skipif(not FULL_DISK.exists(), reason="it needs /dev/full")


def run(line, folder, **streams):
    save(Game(seed=1), folder / "game.json")
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    done = subprocess.run([*COMMAND, *line.split()], cwd=folder, text=True, **streams)
    remarks = (done.stderr or "").splitlines()
    done.stderr = "".join(remark for remark in remarks if "not compiled" not in remark)
    return done


@pytest.mark.parametrize(
    "line", ["--help", "replay game.json --json", "arena random random --games=2 --plot=plot.svg"]
)
def test_a_full_disk_is_named_and_costs_no_other_file(line, tmp_path):
    with FULL_DISK.open("w") as full:
        done = run(line, tmp_path, stdout=full)
    complaint = "goldmines: cannot write to standard output: No space left on device"
    assert (done.returncode, done.stderr) == (1, complaint)
    assert (tmp_path / "plot.svg").exists() == ("plot" in line)


def test_a_closed_pipe_ends_the_command_quietly(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as closed:
        done = run("replay game.json", tmp_path, stdout=closed)
    assert (done.returncode, done.stderr) == (1, "")


def test_the_results_come_though_the_remarks_cannot_be_written(tmp_path):
    (tmp_path / "mute.py").write_text("class Bot:\n  def choose(self, game): pass")
    with FULL_DISK.open("w") as full:
        done = run("arena mute:Bot random --games=2 --jobs=1", tmp_path, stderr=full)
    assert (done.returncode, "cannot play" in done.stdout) == (1, True)
