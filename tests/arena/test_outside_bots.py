"""Bots in any language, and ours over the same protocol."""

import json
import os
import pickle
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from goldmines import EXPANSIONS, Game
from goldmines._cli import app
from goldmines.bots import create
from goldmines.bots._outside.protocol import request_line
from tests.server.running import wait_until
from tests.support.manual import text_of
from tests.support.needs import need, need_library

EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.mjs"
PYTHON = shlex.quote(Path(sys.executable).as_posix())
FAILURES = {
    "hangs": "took more than 1 seconds over one move",
    "dies": "ended with status 1, after saying: no weights",
    "floods": "flooded its output",
    "grumbles": "took more than 1 seconds over one move",
    "babbles": "answered 'hello', and not a line such as",
    "cheats": "played an illegal move: cannot play 'tile 50,50 0'",
    "refuses": "answered with an error: out of memory",
}


def program(habit):
    return f"cmd:{PYTHON} -S program.py {habit}"


def started(notes):
    return [int(word) for word in (notes / "processes").read_text().split()]


def check_all_have_ended(notes):
    need_library("psutil")
    import psutil

    def runs(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    wait_until(lambda: not any(map(runs, started(notes))))


@pytest.mark.skipif(os.name == "nt", reason="Windows has no groups of processes")
def test_one_that_fails_forfeits_with_the_reason_and_leaves_no_process(arena, tmp_path):
    options = ("--gauntlet", "--games", 2 * len(FAILURES), "--timeout", 1, "--jobs", 4)
    report = arena.json("random", *map(program, FAILURES), *options, status=1)
    assert len(report["games"]) == 2 * len(FAILURES)
    for game in report["games"]:
        assert game["reason"].startswith(FAILURES[game["seats"][game["forfeit"]].split()[-1]])
    assert "\x1b" not in arena.errors
    assert len(arena.errors) < 300_000
    check_all_have_ended(tmp_path)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no groups of processes")
def test_a_program_is_started_once_for_many_games_and_ends_with_the_run(arena, tmp_path):
    report = arena.json(program("plays"), "contestants:First", "--games", 4, "--jobs", 1)
    assert [(rating["wins"], rating["forfeits"]) for rating in report["ratings"]] == [(2, 0)] * 2
    assert len(started(tmp_path)) == 2
    check_all_have_ended(tmp_path)


def test_one_of_ours_plays_the_same_through_the_protocol():
    game = Game(3, expansions=EXPANSIONS, seed=5)
    inside = create("expert", seed=7, simulations=30)
    outside = create("cmd:goldmines engine expert", seed=7, simulations=30)
    while game.turn < 30:
        move = outside.choose(game)
        assert move == inside.choose(game)
        game.play(move)
    assert not pickle.loads(pickle.dumps(outside))._is_running


def test_a_request_tells_nothing_of_what_is_to_come():
    game = Game(expansions=EXPANSIONS, seed=1)
    while game.turn < 40:
        game.play(create("random", seed=game.turn).choose(game))
    assert request_line(game, {}) == request_line(game.reshuffled(2), {})


def test_the_manual_names_every_key_of_a_request():
    options = dict.fromkeys(["seed", "seconds", "simulations", "threads"])
    named = set(re.findall(r"`(\w+)`", text_of("docs/protocol.md")))
    assert json.loads(request_line(Game(), options)).keys() <= named


def test_the_engine_answers_each_bad_request_with_its_cause_and_goes_on():
    position = Game(seed=1).position()
    requests = {
        "hello": "not valid JSON",
        "[1]": "a request is a JSON object",
        "{}": "it needs a record, or a position",
        '{"protocol": 2}': "its protocol is 2",
        '{"position": "players 9"}': "cannot read the request",
        json.dumps({"position": position, "seconds": "soon"}): "seconds must be a number",
        json.dumps({"position": position, "seed": []}): "seed must be",
        "[" * 3_000_000: "larger than the limit",
    }
    lines = [*requests, "", "\ufeff" + json.dumps({"position": position})]
    done = CliRunner().invoke(app, ["engine", "easy"], input="\r\n".join(lines))
    *refusals, answer = map(json.loads, done.stdout.splitlines())
    for cause, refusal in zip(requests.values(), refusals, strict=True):
        assert cause in refusal["error"]
    assert answer["move"] in map(str, Game.from_position(position).legal_moves())


def test_the_example_in_javascript_beats_random(arena):
    need(shutil.which("node"), "there is no node on PATH")
    name = f"cmd:node {shlex.quote(EXAMPLE.as_posix())}"
    best, _ = arena.json(name, "random", "--games", 6, "--jobs", 1)["ratings"]
    assert (best["bot"], best["forfeits"]) == (name, 0)
