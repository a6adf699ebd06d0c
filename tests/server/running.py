"""Real servers on loopback ports, and games on them."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import httpx
from websockets.sync.client import connect

from goldmines import Game
from goldmines._library.records import to_record
from goldmines._server.club.owner import new_owner_key
from goldmines._server.limits import Limits
from goldmines._server.listening import listen, reach_of
from goldmines._server.running import create_server
from goldmines._server.storage import open_database

PATIENCE_SECONDS = 30
# Tests share a server and an address, and have no time for a bot to think.
ROOMY = Limits(requests_per_second=1e6, games_per_hour=1e9, players_per_hour=1e9, bot_seconds=0.02)
ROOMY_OPTIONS = [
    f"--limit={limit}"
    for limit in ("requests-per-second=1e6", "games-per-hour=1e9", "bot-seconds=0.02")
]

PAGE_SETUP = {
    "seats": [{"name": "Ana", "colour": 0}, {"open": True, "colour": 1}],
    "first": 0,
    "expansions": ["gold"],
    "farmers": True,
    "tiny_city": 4,
    "show_projected": True,
    "show_remaining": True,
}


def wait_until(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def at_once(work: Callable[..., Any], arguments: list[tuple[Any, ...]]) -> list[Any]:
    start = threading.Barrier(len(arguments))
    with ThreadPoolExecutor(len(arguments)) as threads:
        return list(threads.map(lambda each: (start.wait(), work(*each))[1], arguments))


@dataclass(frozen=True)
class Member:
    """A player, on one of their devices."""

    id: str
    name: str
    token: str

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}


class Client:
    """Talks to a server."""

    def connect(self, url: str) -> None:
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE_SECONDS)

    def create(self, *seats: dict[str, str], **more: object) -> "Match":
        body = {"seats": seats or [{"name": "Ana"}, {"name": "Bo"}], **more}
        return Match(self, self.http.post("/api/games", json=body))

    def invite(self, **changes: object) -> "Match":
        """As the page sets a game up. Unless changed, Ana waits for one other."""
        return Match(self, self.http.post("/page/games", json=PAGE_SETUP | changes))

    def register(self, name: str | None = None, **more: object) -> "Member":
        """Without a name, one that nobody has."""
        name = name or f"Player {secrets.token_hex(4)}"
        created = self.http.post("/api/players", json={"name": name, **more})
        assert created.status_code == 201, created.text
        return Member(name=name, **created.json())

    def open(self, game: Game, *seats: str) -> "Match":
        """A prepared position, with a bot's name or "person" for each seat."""
        query = {"seats": ",".join(seats or ["person"] * game.players)}
        record = json.dumps(to_record(game))
        return Match(self, self.http.post("/page/records", params=query, content=record))


class Server(Client):
    """In a thread of the test's own process."""

    def __init__(
        self,
        database: Path | str,
        host: str = "127.0.0.1",
        limits: Limits = ROOMY,
        public_url: str | None = None,
        members_only: bool = False,
    ) -> None:
        """The database is a URL, or the path of a SQLite file."""
        self.database = database
        self.host = host
        self.limits = limits
        self.public_url = public_url
        self.members_only = members_only
        self.port = 0

    def start(self) -> None:
        """A second start takes the same port and the same database."""
        listener = listen(self.host, self.port)
        reach = reach_of(listener, self.public_url, self.members_only)
        self.port = reach.port
        self.connect(reach.own_url)
        is_url = isinstance(self.database, str)
        self.engine = open_database(str(self.database) if is_url else f"sqlite:///{self.database}")
        self._server = create_server(self.engine, reach, self.limits)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)

    def stop(self) -> None:
        self.http.close()
        self._server.should_exit = True
        self._thread.join(PATIENCE_SECONDS)
        self.engine.dispose()

    def owner_headers(self) -> dict[str, str]:
        """With a new key, as `goldmines owner` makes it."""
        with self.engine.begin() as connection:
            return {"Authorization": f"Bearer {new_owner_key(connection)}"}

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
        self._arguments = arguments
        self._environment = os.environ | environment
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self._launch()

    def _launch(self) -> None:
        self.process = subprocess.Popen(
            [sys.executable, "-c", "from goldmines._cli import main; main()", *self._arguments],
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=self._output,
            text=True,
        )

    @property
    def log(self) -> str:
        self._output.seek(0)
        return self._output.read().decode()

    def __enter__(self) -> Self:
        assert self.process.stdout
        while not (line := self.process.stdout.readline()).startswith("Play at "):
            assert line, f"it ended without serving: {self.log}"
        self.connect(line.split()[-1])
        self.port = self.http.base_url.port
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.http.close()
        self._output.close()

    def kill(self) -> None:
        with self.process:
            self.process.kill()

    def revive(self) -> None:
        """Starts it again on the same port."""
        self.http.close()
        self._arguments += (f"--port={self.port}",)
        self._launch()
        self.__enter__()


def serve(database: str, *more: str) -> Command:
    return Command("serve", "--port=0", "--no-browser", f"--db={database}", *ROOMY_OPTIONS, *more)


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

    def survey(self, moves: int) -> dict[str, Any]:
        path = f"/page/games/{self.id}/survey?moves={moves}"
        return self.server.http.get(path).raise_for_status().json()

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
        view = self._after_forced_moves()
        answer = self.send(view["to_move"], move or view["legal_moves"][0], view["version"])
        assert answer.status_code == 200, answer.text
        return answer.json()

    def through(self, server: Client) -> "Match":
        """The same game, by way of another server."""
        twin = copy(self)
        twin.server = server
        return twin

    def join(self, **body: object) -> httpx.Response:
        answer = self.server.http.post(f"{self.path}/seats", json=body)
        if answer.is_success:
            self.tokens[answer.json()["seat"]] = answer.json()["token"]
        return answer

    def ask(self, method: str, what: str, *seats: int, **body: object) -> httpx.Response:
        """One of the page's routes, from a browser that holds those seats."""
        tokens = ",".join(str(self.tokens[seat]) for seat in seats)
        headers = {"Authorization": f"Bearer {tokens}"} if seats else {}
        path = f"/page/games/{self.id}/{what}".removesuffix("/")
        return self.server.http.request(method, path, json=body or None, headers=headers)

    def undo(self, *seats: int) -> httpx.Response:
        """Without seats, as at one screen, which holds them all."""
        held = seats or [seat for seat, token in enumerate(self.tokens) if token]
        return self.ask("POST", "undo", *held, version=self._after_forced_moves()["version"])

    def resign(self, seat: int) -> httpx.Response:
        return self.server.http.post(f"{self.path}/resignation", headers=self.seat(seat))

    def play_until(self, wanted: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        while not wanted(view := self.await_person()):
            self.play()
        return view

    def await_person(self) -> dict[str, Any]:
        """The view once the bots have moved, and forced moves are made."""

        def settled() -> dict[str, Any] | None:
            view = self.view()
            return view if view["is_over"] or view["page"]["waits_for"] is not None else None

        return wait_until(settled)

    def _after_forced_moves(self) -> dict[str, Any]:
        view = self.view()
        return self.await_person() if len(view["legal_moves"]) == 1 else view


def next_message(socket: Any, wanted: Callable[[Any], object] = lambda _: True) -> Any:
    while not wanted(message := json.loads(socket.recv(PATIENCE_SECONDS))):
        pass
    return message
