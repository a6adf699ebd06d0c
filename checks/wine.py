"""Runs run.py under Wine with no C compiler, and then what has gone wrong on Windows before.

python -m checks.wine FOLDER

It needs Linux on x86-64, Wine, and micromamba to fetch a Python for Windows from conda-forge.
"""

import argparse
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.packaging.first_games import play_a_move
from tests.support.resets import reset_connections

from .scratch import Scratch

RESETS = 100
CONNECTIONS = 600  # More than a selector loop holds on Windows.
# Not /health: on a busy machine, so many at once would wait too long for the database.
FIRST_SCREEN = b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"
# Wine 8 lacks CopyFile2, which later Pythons call, and a library that later pydantics import.
OLD_PYTHON = "python=3.11"
OLD_PYDANTIC = '"pydantic==2.7.0"'
ENVIRONMENT_PYTHON = ".venv/Scripts/python.exe"
# These would open windows or add to the desktop's menus.
ABSENT_LIBRARIES = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
BOT = """
class Bot:
    def choose(self, game):
        print("ș")
        return game.legal_moves()[0]
"""
TOURNAMENT = "arena talker:Bot hard expert --games=6 --simulations=50 --jobs=1 --json"
STARTED = time.monotonic()


def report(fact):
    print(f"{time.monotonic() - STARTED:4.0f} s: {fact}", flush=True)


def expect(holds, claim):
    if not holds:
        sys.exit(f"FAILED: {claim}")
    report(claim)


class Windows:
    """A Wine of its own in the folder, with a Python and a copy of the checkout."""

    def __init__(self, folder):
        self.python = folder / "python" / "python.exe"
        self.checkout = Scratch(folder / "Jocuri în doi").root
        self._environment = os.environ | {
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ABSENT_LIBRARIES,
            "WINEPATH": f"Z:{self.python.parent / 'Library' / 'bin'}",
        }
        for name in ("PYTHONPATH", "PYTHONUTF8", "PYTHONIOENCODING", "PYTHONDONTWRITEBYTECODE"):
            self._environment.pop(name, None)
        if not self.python.exists():
            self._fetch_python()
        self.run("winecfg", "-v", "win10")

    def _fetch_python(self):
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", self.python.parent]
        subprocess.run([*create, "--platform=win-64", "-c", "conda-forge", OLD_PYTHON], check=True)
        # On Linux micromamba puts pip in `lib`, which Windows would take for `Lib`.
        shutil.rmtree(self.python.with_name("lib"), ignore_errors=True)

    def start(self, *command, stderr):
        """Python fails under Wine if a standard stream is a file."""
        return subprocess.Popen(
            ["wine", *map(str, command)],
            cwd=self.checkout,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="cp1252",
            errors="replace",
            process_group=0,
        )

    def run(self, *command):
        with self.start(*command, stderr=subprocess.PIPE) as process:
            output, errors = process.communicate()
        if process.returncode:
            sys.exit(f"{errors}FAILED: {' '.join(map(str, command))}")
        return output


def prepare(windows):
    """Leaves no engine, and an environment whose Python has been removed."""
    project = windows.checkout / "pyproject.toml"
    text = re.sub('"pydantic>=.*"', OLD_PYDANTIC, project.read_text(encoding="utf-8"))
    project.write_text(text, encoding="utf-8")
    (windows.checkout / "talker.py").write_text(BOT, encoding="utf-8")
    for engine in windows.checkout.glob("src/goldmines/*.pyd"):
        engine.unlink()
    removed = windows.python.parent.with_name("removed")
    shutil.copytree(windows.python.parent, removed, copy_function=os.link, dirs_exist_ok=True)
    windows.run(removed / "python.exe", "-m", "venv", "--clear", "--without-pip", ".venv")
    shutil.rmtree(removed)


@contextmanager
def serving(windows, log):
    """Yields the port. What run.py says is shown, and kept in the log."""
    arguments = ["serve", "--port=0", "--no-browser", "--db=sqlite:///games.sqlite"]
    server = windows.start(windows.python, "run.py", *arguments, stderr=subprocess.STDOUT)

    def follow(until):
        for line in server.stdout:
            log.append(line)
            print(f"        {line}", end="", flush=True)
            if until and (found := re.match(until, line)):
                return found
        return None

    try:
        address = follow(r"Play at http://127.0.0.1:(\d+)")
        expect(address, "run.py replaced an environment whose Python was gone, and serves")
        threading.Thread(target=follow, args=[None], daemon=True).start()
        yield int(address[1])
    finally:
        if server.poll() is None:
            os.killpg(server.pid, signal.SIGINT)
    expect(server.wait(60) == 0, "Ctrl-C stopped the server")


def answered_at_once(port, count):
    with ExitStack() as stack:
        address = ("127.0.0.1", port)
        held = [stack.enter_context(socket.create_connection(address, 60)) for _ in range(count)]
        for connection in held:
            connection.sendall(FIRST_SCREEN)
        return sum(connection.recv(12) == b"HTTP/1.1 200" for connection in held)


def bot_answers_on_the_socket(port):
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as server:
        game = server.post("/api/games", json={"seats": [{"name": "Ana"}, {"bot": "easy"}]}).json()
        path, seat = f"/api/games/{game['id']}", {"Authorization": f"Bearer {game['tokens'][0]}"}
        with connect(f"ws://127.0.0.1:{port}{path}/live") as live:
            while (view := json.loads(live.recv(60)))["to_move"] == 0:
                move = {"move": view["legal_moves"][0], "version": view["version"]}
                server.post(f"{path}/moves", json=move, headers=seat)
            return len(json.loads(live.recv(60))["moves"]) > len(view["moves"])


def check_the_server(windows):
    log = []
    with serving(windows, log) as port:
        ask = [ENVIRONMENT_PYTHON, "-c", "import goldmines; print(goldmines.COMPILED)"]
        expect("Fetching Zig's compiler" in "".join(log), "it found no compiler, and fetched Zig's")
        expect(windows.run(*ask).strip() == "True", "the engine is compiled")
        play_a_move(f"http://127.0.0.1:{port}")
        reset_connections(port, RESETS)
        play_a_move(f"http://127.0.0.1:{port}")
        report(f"a move was played before and after {RESETS} reset connections")
        answered = answered_at_once(port, CONNECTIONS)
        expect(answered == CONNECTIONS, f"{answered} of {CONNECTIONS} open ones were answered")
        expect(bot_answers_on_the_socket(port), "a bot's answer came over the WebSocket")
    expect("Traceback" not in "".join(log), "it logged no traceback")


def check_the_arena(windows):
    there = json.loads(windows.run(windows.python, "run.py", *TOURNAMENT.split()))["games"]
    expect({game["forfeit"] for game in there} == {None}, "a bot that prints ș forfeited nothing")
    command = [sys.executable, "-m", "goldmines", *TOURNAMENT.split()]
    here = subprocess.run(command, cwd=windows.checkout, capture_output=True, check=True).stdout
    expect(there == json.loads(here)["games"], f"{len(there)} games ended as they do on Linux")


def check_the_first_games(windows):
    said = windows.run(ENVIRONMENT_PYTHON, "tests/packaging/first_games.py", "compiled")
    expect(said.startswith("Played"), "the installed command replayed and reviewed a game")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path, help="outside the checkout; it will hold 1.5 GB")
    folder = parser.parse_args().folder.resolve()
    if missing := [tool for tool in ("wine", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"This check needs {' and '.join(missing)} on the PATH.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the server is stopped too.
    windows = Windows(folder)
    prepare(windows)
    check_the_server(windows)
    check_the_arena(windows)
    check_the_first_games(windows)


if __name__ == "__main__":
    main()
