"""The manual's shell commands run, and it names the options that there are."""

import re
import shlex
import subprocess
import sys
import webbrowser

import pytest
import typer
from typer.testing import CliRunner

from goldmines import save
from goldmines._cli import app
from tests.support.games import after
from tests.support.manual import PAGES, examples, prose, text_of
from tests.support.needs import need_library

GROUP = typer.main.get_command(app)
COMMANDS = {"": GROUP, **GROUP.commands}
LINES = [
    shlex.split(line, comments=True)
    for page in PAGES
    for block in examples(page, "sh")
    for line in block.splitlines()
]
OURS = [words[1:] for words in LINES if words[0] == "goldmines"]
# The last of two values counts, so these cut a command short.
BRIEFLY = {
    "arena": ["--games=2", "--jobs=1", "--simulations=1"],
    "self-play": ["--games=1", "--jobs=1", "--simulations=1"],
    "review": ["--jobs=1"],
}
NOT_RUN_HERE = {
    "python run.py": ".ci/run runs it",
    "pip install": "it needs a package index",
    "docker compose": "checks/container.py runs its services with no container engine",
    ".env": "as above",
    "dask ": "arena/test_cluster.py starts the same on free ports",
    "--scheduler": "as above",
    "remote_bot.py": "server/test_reference.py runs it",
    "train runs/": "training/test_training.py runs it",
    "bot.mjs": "arena/test_outside_bots.py runs it",
    "cd examples": "the training needs PyTorch",
    "ppo": "as above",
    "alphazero": "training/test_alphazero.py runs it",
}


def is_run_here(words):
    return not any(part in " ".join(words) for part in NOT_RUN_HERE)


def serves(arguments):
    return arguments[:1] in ([], ["--lan"], ["serve"])


def options_of(name):
    parameters = COMMANDS[name].params
    flags = {flag for parameter in parameters for flag in parameter.opts + parameter.secondary_opts}
    return {flag for flag in flags if flag.startswith("--")}


def test_every_command_is_ours_or_has_a_reason_not_to_run():
    assert [words for words in LINES if words[0] != "goldmines" and is_run_here(words)] == []


@pytest.mark.parametrize(
    "arguments", [a for a in OURS if is_run_here(a) and not serves(a)], ids=" ".join
)
def test_a_command_runs(arguments, tmp_path):
    if arguments[0] == "self-play":
        need_library("pettingzoo")
    game = after("F 0,-1 90; follower city N", then=["U"] * (arguments[0] == "analyse"))
    save(game, tmp_path / "game.json")
    (tmp_path / "mybot.py").write_text(examples("docs/bots.md", "python")[0], encoding="utf-8")
    command = [sys.executable, "-m", "goldmines", *arguments, *BRIEFLY.get(arguments[0], [])]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout and "forfeits:" not in done.stderr


@pytest.mark.parametrize("arguments", [a for a in OURS if serves(a)], ids=" ".join)
def test_a_server_is_set_up(arguments, request, monkeypatch, tmp_path):
    """Up to the point where it would serve, on a free port and with a database of its own."""
    served = []
    monkeypatch.setattr(webbrowser, "open", lambda _: None)
    monkeypatch.setattr("goldmines._server.running.run", lambda *parts: served.append(parts))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    own = ["--port=0"] if "--port" in arguments else []
    if "--db" in arguments:
        own.append(f"--db={request.getfixturevalue('postgresql').new_database()}")
    result = CliRunner().invoke(app, [*arguments, *own])
    assert (result.exit_code, len(served)) == (0, 1), result.output


def test_every_option_that_it_gives_a_command_exists():
    inline = [span for page in PAGES for span in re.findall(r"`goldmines ([^`]+)`", prose(page))]
    for written in inline + [" ".join(arguments) for arguments in OURS]:
        name = re.match(r"(?:[a-z][a-z-]*)?", written)[0]
        assert set(re.findall(r"--[a-z-]+", written)) <= options_of(name) | {"--help"}, written


def test_every_option_is_in_the_manual():
    named = {flag for page in PAGES for flag in re.findall(r"--[a-z-]+", text_of(page))}
    assert {flag for name in COMMANDS for flag in options_of(name)} - named <= {"--farmers"}
