"""Real servers on loopback ports, and games on them."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

import httpx
from websockets.sync.client import connect

from goldmines import Game
from goldmines._library.records import to_record
from goldmines._server.listening import listen, own_url
from goldmines._server.running import create_server
from goldmines._server.storage import open_database

PATIENCE_SECONDS = 30


def wait_until(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


class Client:
    """Talks to a server."""

    def connect(self, url: str) -> None:
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE_SECONDS)

    def create(self, *seats: dict[str, str], **more: object) -> "Match":
        body = {"seats": seats or [{"name": "Ana"}, {"name": "Bo"}], **more}
        return Match(self, self.http.post("/api/games", json=body))

    def open(self, game: Game, *seats: str) -> "Match":
        """A prepared position, with a bot's name or "person" for each seat."""
        query = {"seats": ",".join(seats or ["person"] * game.players)}
        record = json.dumps(to_record(game))
        return Match(self, self.http.post("/page/records", params=query, content=record))


class Server(Client):
    """In a thread of the test's own process."""

    def __init__(self, database: Path, host: str = "127.0.0.1") -> None:
        self.database = database
        self.host = host
        self.port = 0

    def start(self) -> None:
        """A second start takes the same port and the same database."""
        listener = listen(self.host, self.port)
        self.port = listener.getsockname()[1]
        self.connect(own_url(listener))
        self.engine = open_database(f"sqlite:///{self.database}")
        self._server = create_server(self.engine, listener)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)

    def stop(self) -> None:
        self.http.close()
        self._server.should_exit = True
        self._thread.join(PATIENCE_SECONDS)
        self.engine.dispose()

    def restart(self) -> None:
        self.stop()
        self.start()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class Command(Client):
    """The `goldmines` command, in a process of its own."""

    def __init__(self, *arguments: str, **environment: str) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", "from goldmines._cli import main; main()", *arguments],
            env=os.environ | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def __enter__(self) -> Self:
        assert self.process.stdout
        while not (line := self.process.stdout.readline()).startswith("Play at "):
            assert line, "it ended without serving"
        self.connect(line.split()[-1])
        return self

    def __exit__(self, *_: object) -> None:
        self.http.close()
        self.process.kill()
        self.process.communicate()


class Match:
    """One game on a server, with every seat's token."""

    def __init__(self, server: Client, created: httpx.Response) -> None:
        assert created.status_code == 201, created.text
        self.server = server
        self.id: str = created.json()["id"]
        self.tokens: list[str | None] = created.json()["tokens"]
        self.path = f"/api/games/{self.id}"

    def view(self) -> dict[str, Any]:
        return self.server.http.get(self.path).raise_for_status().json()

    def record(self) -> dict[str, Any]:
        return self.server.http.get(f"{self.path}/record").raise_for_status().json()

    def watch(self, **options: Any) -> Any:
        url = f"ws{self.server.url[4:-1]}{self.path}/live"
        return connect(url, proxy=None, **options)

    def seat(self, seat: int) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.tokens[seat]}"}

    def send(self, seat: int, move: object, version: object) -> httpx.Response:
        body = {"move": move, "version": version}
        return self.server.http.post(f"{self.path}/moves", json=body, headers=self.seat(seat))

    def play(self, move: str | None = None) -> dict[str, Any]:
        """Plays the move, or the first legal one, for whoever is to move."""
        view = self.view()
        answer = self.send(view["to_move"], move or view["legal_moves"][0], view["version"])
        assert answer.status_code == 200, answer.text
        return answer.json()

    def undo(self, seat: int) -> httpx.Response:
        body = {"version": self.view()["version"]}
        path = f"/page/games/{self.id}/undo"
        return self.server.http.post(path, json=body, headers=self.seat(seat))

    def await_person(self) -> dict[str, Any]:
        """The view once the bots have moved."""

        def settled() -> dict[str, Any] | None:
            view = self.view()
            return view if view["is_over"] or self.tokens[view["to_move"]] else None

        return wait_until(settled)
