"""Takes an open seat of a game on any goldmines server, and plays it from this machine.

    python examples/remote_bot.py LINK [BOT]

LINK is the game's link, as Share gives it. BOT is a built-in name or `package.module:Class`.
"""

import json
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

import goldmines
from goldmines.bots import Bot, create

WORTH_A_RETRY = (409, 429, 502, 503, 504)


def call(url: str, body: object = None, token: str = "") -> Any:
    data = None if body is None else json.dumps(body).encode()
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    with urlopen(Request(url, data, headers), timeout=30) as answer:
        return json.load(answer)


def position(url: str) -> goldmines.Game:
    """The record holds what everyone can see, and `load` deals the undrawn tiles afresh."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.json")
        path.write_text(json.dumps(call(f"{url}/record")), encoding="utf-8")
        return goldmines.load(path)


def play(url: str, seat: int, token: str, bot: Bot) -> Any:
    """Returns the last view, or None if the socket closes before the end."""
    with connect(f"ws{url.removeprefix('http')}/live") as socket:
        socket.send(json.dumps({"token": token}))
        for view in map(json.loads, socket):
            if view.get("code") == "game_not_found":
                sys.exit("The game was deleted.")
            if view.get("is_over"):
                return view
            if view.get("legal_moves") and view["to_move"] == seat:
                move = bot.choose(position(url))
                call(f"{url}/moves", {"move": str(move), "version": view["version"]}, token)
    return None


def main(link: str, name: str = "expert") -> None:
    url, bot = link.replace("#/game/", "api/games/"), create(name)
    place = call(f"{url}/seats", {"name": f"Remote {name}"})
    print(f"Playing seat {place['seat']}.", flush=True)
    view = None
    while not view:
        try:
            view = play(url, place["seat"], place["token"], bot)
        except (OSError, WebSocketException) as error:
            if isinstance(error, HTTPError) and error.code not in WORTH_A_RETRY:
                raise
        # A new socket starts with the whole view, and a move cannot be played twice.
        time.sleep(0 if view else 1)
    print(f"The scores are {view['scores']}.")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except HTTPError as error:
        sys.exit(f"The server refused: {error.read().decode(errors='replace')}")
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot play: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
