"""Plays with an installed goldmines, and needs no other library. Each built wheel must pass it.

python first_games.py compiled|uncompiled
"""

import json
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import goldmines
from goldmines.bots import create

COMMAND = Path(sysconfig.get_path("scripts"), "goldmines")


def command(*arguments):
    return subprocess.run([COMMAND, *arguments], stdout=subprocess.PIPE, check=True).stdout


def play_in_the_library(folder):
    game = goldmines.Game(expansions=goldmines.EXPANSIONS, seed=7)
    bots = [create("expert", seed=1, simulations=100), create("random", seed=1)]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game))
    assert game.winners == (0,)
    goldmines.save(game, folder / "game.json")
    assert json.loads(command("replay", folder / "game.json", "--json"))["scores"] == [*game.scores]


def play_in_worker_processes(folder):
    arena = json.loads(command("arena", "random", "random", "--games=2", "--jobs=1", "--json"))
    assert [game["forfeit"] for game in arena["games"]] == [None, None]
    game = goldmines.Game(deck=["GM7", "E"])
    while not game.is_over:
        game.play(game.legal_moves()[0])
    goldmines.save(game, folder / "short.json")
    assert (
        len(json.loads(command("review", folder / "short.json", "--jobs=1", "--json"))["turns"])
        == 2
    )


def play_on_the_server(folder):
    serve = [COMMAND, "serve", "--port=0", "--no-browser", f"--db=sqlite:///{folder / 'games.db'}"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE) as server:
        try:
            play_a_move(re.search(r"(http://\S+)/", server.stdout.readline().decode())[1])
        finally:
            server.terminate()


def play_a_move(url):
    def ask(path, body=None, **headers):
        data = body and json.dumps(body).encode()
        request = Request(url + path, data, {"Content-Type": "application/json", **headers})
        with build_opener(ProxyHandler({})).open(request, timeout=60) as answer:
            return answer.read()

    files = re.findall(r'(?:src|href)="(/page/[^"]+)"', ask("/").decode())
    assert files and all(map(ask, files))
    created = json.loads(ask("/api/games", {"seats": [{"name": "Ana"}, {"bot": "easy"}]}))
    game = f"/api/games/{created['id']}"
    move = {"move": json.loads(ask(game))["legal_moves"][0], "version": 0}
    view = ask(f"{game}/moves", move, Authorization=f"Bearer {created['tokens'][0]}")
    assert json.loads(view)["moves"] == [move["move"]]


def main(engine):
    assert engine == ("compiled" if goldmines.COMPILED else "uncompiled")
    assert Path(goldmines.__file__).with_name("py.typed").exists()
    assert command("--version").split() == [b"goldmines", goldmines.__version__.encode()]
    # On Windows the server may hold its file for a moment after it is ended.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for play in (play_in_the_library, play_in_worker_processes, play_on_the_server):
            play(Path(folder))
    print(f"Played on the {engine} engine in {Path(goldmines.__file__).parent}")


if __name__ == "__main__":
    main(*sys.argv[1:])
