import json
import os
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest

from goldmines import Game, save
from tests.cli.running import goldmines_command
from tests.coach.reviewing import game_with_a_gift, reviewed
from tests.server.running import wait_until
from tests.support.games import played_at_random


@pytest.fixture
def record(tmp_path):
    save(game_with_a_gift(names=["[red]Ana", "Bo {name}"]), tmp_path / "game.json")
    return tmp_path / "game.json"


def test_json_has_each_turn_in_order_however_many_workers_there_are(record):
    done = goldmines_command("review", record, "--json", "--simulations", 300, "--jobs", 3)
    turns = json.loads(done.stdout)["turns"]
    shown = ("turn", "player", "played", "best", "loss", "luck", "chances")
    assert [[turn[key] for key in shown] for turn in turns] == [
        [turn[key] for key in shown] for turn in reviewed(game_with_a_gift())
    ]
    assert "The turn played leaves 2 nuggets to Bo {name}" in turns[2]["reasons"]


def test_the_sheet_explains_each_mistake_with_names_as_typed(record):
    done = goldmines_command("review", record, "--simulations", 1000, COLUMNS="120")
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert "Turn 3, [red]Ana: a blunder" in lines
    assert any(re.match(r"It cut the chance of winning from \d+% to \d%", line) for line in lines)
    assert "The turn played leaves 2 nuggets to Bo {name}" in lines
    assert lines[lines.index("Played was tile -2,0 270; pass") + 1].startswith("Better was tile ")
    assert "Turns that decided the game" in lines


def test_a_game_from_a_position_is_reviewed_and_replayed_from_its_first_whole_turn(tmp_path):
    text = "players 2; tiles D 0,0 0 / U 1,0 0; scores 7 0; bag E V; laid 1,0; phase figure"
    game = played_at_random(Game.from_position(text, seed=0), 0)
    save(game, tmp_path / "game.json")
    done = goldmines_command("review", tmp_path / "game.json", "--json", "--simulations", 20)
    assert [turn["turn"] for turn in json.loads(done.stdout)["turns"]] == [2, 3]
    assert re.search(r"Start\W+7\W+0", goldmines_command("replay", tmp_path / "game.json").stdout)


def test_a_game_without_a_turn(tmp_path):
    save(Game(seed=1), tmp_path / "new.json")
    assert (
        json.loads(goldmines_command("review", tmp_path / "new.json", "--json").stdout)["turns"]
        == []
    )


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--seconds", "nan"], "--seconds must be above 0"), ([], "cut short")]
)
def test_bad_input_is_named(record, arguments, cause):
    record.write_text(record.read_text()[:-30])
    done = goldmines_command("review", record, *arguments)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="it sends signals")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_the_workers_end_with_the_command(tmp_path, ending):
    save(played_at_random(Game(seed=1), 1), tmp_path / "game.json")
    command = [sys.executable, "-m", "goldmines", "review", tmp_path / "game.json", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--jobs", "1", "--seconds", "60"], **pipes) as process:
        wait_until(psutil.Process(process.pid).children)
        time.sleep(0.3)
        process.send_signal(getattr(signal, ending))
        # The worker shares the command's standard error, which stays open while it lives.
        printed, complaints = process.communicate(timeout=20)
    assert "Traceback" not in complaints
    if ending == "SIGTERM":
        stopped = f"Stopped after {len(json.loads(printed)['turns'])} of 79 turns"
        assert (process.returncode, stopped in complaints) == (130, True)
