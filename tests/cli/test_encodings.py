"""The commands where the default encoding is not UTF-8, as on Windows."""

import json
import os
import subprocess
import sys

import pytest

from goldmines import Game, save

BOT = """
import sys

class Ștefan:
    def choose(self, game):
        print("ș")
        print("ț", file=sys.stderr)
        return game.legal_moves()[0]
"""
WINDOWS = {
    "PYTHONIOENCODING": "cp1252",
    # A file or a pipe that is opened with the default encoding is then an error.
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "error::EncodingWarning",
}


@pytest.fixture
def run(tmp_path):
    def command(line):
        words = [sys.executable, "-m", "goldmines", *line.split()]
        done = subprocess.run(
            words, cwd=tmp_path, env=os.environ | WINDOWS, capture_output=True, encoding="cp1252"
        )
        assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
        return done

    return command


def test_a_bot_may_print_anything_and_keeps_its_name(run, tmp_path):
    (tmp_path / "mine.py").write_text(BOT, encoding="utf-8")
    line = "arena mine:Ștefan random --games=2 --jobs=1 --out=games --plot=plot.svg"
    played = run(line)
    assert "forfeits" not in played.stderr
    assert "\\u0219\n\\u021b\n" in played.stderr
    assert "mine:?tefan" in played.stdout
    assert "mine:Ștefan" in (tmp_path / "plot.svg").read_text(encoding="utf-8")
    resumed = json.loads(run(f"{line} --json").stdout)
    assert {rating["bot"] for rating in resumed["ratings"]} == {"mine:Ștefan", "random"}


@pytest.mark.parametrize("line", ["replay", "review --jobs=1 --simulations=1"])
def test_a_name_that_the_terminal_cannot_show_stops_no_command(run, line, tmp_path):
    game = Game(deck=["GM7", "E"], names=["Ștefan", "Ana"])
    while not game.is_over:
        game.play(game.legal_moves()[0])
    save(game, tmp_path / "game.json")
    assert "?tefan" in run(f"{line} game.json").stdout
