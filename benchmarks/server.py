"""Measures one server process under live games, with this load generator beside it. Linux only.

    python benchmarks/server.py [--stored N] [--seconds S] [--db URL] [--surveys]

Each live game has a clock and two sockets that greet the server as the page does. The games start
at every stage, and a new one replaces each that ends. Moves fall due at random, whatever the server
does, and each is timed from then until its answer and both sockets' views have arrived.
"""

import argparse
import asyncio
import gc
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from websockets.asyncio.client import connect

from goldmines import Game
from goldmines._server.storage import Store, open_database
from goldmines._server.storage.rows import to_row
from goldmines._server.storage.schema import games
from goldmines._tables.model.seating import seat_players
from goldmines._tables.model.table import Options, Seat
from goldmines._tables.model.tokens import new_game_id

chance = random.Random(1)


def random_game(share):
    """A whole random game's moves, and its position after that share of them."""
    whole = Game(seed=chance.getrandbits(64))
    position = whole.copy()
    while not whole.is_over:
        whole.play(chance.choice(whole.legal_moves()))
    for move in whole.moves[: int(share * len(whole.moves))]:
        position.play(move)
    return whole.moves, position


def seated(game):
    return seat_players([Seat(0), Seat(1)], Options(by_link=True, clock_seconds=3600), game)


def store_old_games(store, count):
    """Nine in ten are finished, and the rest were abandoned."""
    rows = [to_row(seated(random_game(min(1, n / 20))[1]).table) for n in range(200)]
    for first in range(0, count, 5000):
        some = [
            rows[n % 200] | {"id": new_game_id()} for n in range(first, min(count, first + 5000))
        ]
        with store.connect() as connection:
            connection.execute(games.insert(), some)


class Line:
    """One kept-alive HTTP connection, as spare as can be, so that the generator keeps up."""

    def __init__(self, port):
        self._port, self._reader, self._writer = port, None, None

    async def request(self, line, body="", token=""):
        if self._reader is None or self._reader.at_eof():
            self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        head = f"Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {len(body)}"
        self._writer.write(f"{line} HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(head.split(b"length: ")[1].split(b"\r")[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(answer)
        return answer

    def close(self):
        if self._writer:
            self._writer.close()


class LiveGame:
    def __init__(self, store, share):
        self._moves, self._game = random_game(share)
        table = seated(self._game.copy())
        self._id, self._tokens, self._version = table.table.id, table.tokens, 0
        store.add(table.table)

    async def open(self, port):
        self._line = Line(port)
        url = f"ws://127.0.0.1:{port}/api/games/{self._id}/live"
        self._sockets = [await connect(url, proxy=None, ping_interval=None) for _ in self._tokens]
        for socket, token in zip(self._sockets, self._tokens, strict=True):
            await socket.send(json.dumps({"token": token, "page": True}))
        await self._views()

    async def close(self):
        self._line.close()
        for socket in self._sockets:
            await socket.close()

    @property
    def is_over(self):
        return self._game.is_over

    async def move(self):
        move, token = self._moves[len(self._game.moves)], self._tokens[self._game.to_move]
        body = json.dumps({"move": str(move), "version": self._version})
        await self._line.request(f"POST /api/games/{self._id}/moves", body, token)
        self._game.play(move)
        self._version += 1
        await self._views()

    async def survey(self):
        for _ in self._sockets:
            await self._line.request(
                f"GET /page/games/{self._id}/survey?moves={len(self._game.moves)}"
            )

    async def _views(self):
        start = b'{"version":%d,' % self._version
        for socket in self._sockets:
            while not (await socket.recv(decode=False)).startswith(start):
                pass


async def load(options, port, live, spare, server):
    for game in live:
        await game.open(port)
    gc.collect()
    gc.disable()  # A pause in the generator would count against the server.
    waits = []

    async def play(game, due):
        await game.move()
        waits.append(time.perf_counter() - due)
        if options.surveys:
            await game.survey()
        if game.is_over:
            await game.close()
            await (game := spare.pop()).open(port)
        live.append(game)

    cpu, stolen, due = cpu_seconds(server), stolen_seconds(), time.perf_counter()
    end, left = due + options.seconds, 0
    async with asyncio.TaskGroup() as moves:
        while (due := due + chance.expovariate(options.rate)) < end:
            await asyncio.sleep(due - time.perf_counter())
            if not live:
                sys.exit("The server fell so far behind that every game waits for it.")
            moves.create_task(play(live.pop(chance.randrange(len(live))), due))
            if left != (left := round(end - due)) and sys.stderr.isatty():
                print(f"\r{left} s to go ", end="", file=sys.stderr)
    health = json.loads(await Line(port).request("GET /health"))
    print(f"\r{len(waits) / options.seconds:.0f} moves a second, {health['sockets']} sockets")
    cuts = quantiles([wait * 1000 for wait in waits], n=100)
    print(f"median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, most {max(waits) * 1000:.0f} ms")
    busy = (cpu_seconds(server) - cpu) / options.seconds
    print(f"{busy:.0%} of a core, {peak_megabytes(server)} MB")
    print(f"the host withheld the cores for {stolen_seconds() - stolen:.1f} s")


def stolen_seconds():
    """On a virtual machine. It shows in the slowest moves."""
    return int(Path("/proc/stat").read_text().split()[8]) / 100


def cpu_seconds(process):
    return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15])) / 100


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) * 1024 // 10**6


def start_server(url):
    """The process, its port, and the seconds until it has answered from its database."""
    started = time.perf_counter()
    command = [
        sys.executable,
        "-m",
        "goldmines",
        "serve",
        "--port=0",
        "--no-browser",
        f"--db={url}",
    ]
    command += ["--log-level=warning", "--limit=sockets=100000", "--limit=requests-per-second=1e6"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    port = int(server.stdout.readline().rpartition(":")[2].strip("/\n"))
    asyncio.run(Line(port).request("GET /health"))
    return server, port, time.perf_counter() - started


def main(options, url):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    store = Store(open_database(url))
    store_old_games(store, options.stored)
    live = [LiveGame(store, chance.random()) for _ in range(options.games)]
    spare = [LiveGame(store, 0) for _ in range(int(options.rate * options.seconds / 100) + 20)]
    store.engine.dispose()
    starts = []
    for _ in range(options.starts):
        server, port, seconds = start_server(url)
        starts.append(seconds)
        try:
            if len(starts) == options.starts:
                print(f"{options.stored:,} stored games: start-up in {median(starts):.2f} s")
                asyncio.run(load(options, port, live, spare, server))
        finally:
            server.kill()
            server.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--stored", type=int, default=10_000, help="older games in the database")
    parser.add_argument("--games", type=int, default=1000, help="live games")
    parser.add_argument("--rate", type=float, default=300, help="moves a second")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--starts", type=int, default=5, help="how often start-up is timed")
    parser.add_argument("--db", help="an empty database; without it, a temporary SQLite file")
    parser.add_argument("--surveys", action="store_true", help="also fetch what pages fetch")
    with tempfile.TemporaryDirectory() as folder:
        try:
            chosen = parser.parse_args()
            main(chosen, chosen.db or f"sqlite:///{folder}/games.sqlite")
        except KeyboardInterrupt:
            sys.exit(130)
