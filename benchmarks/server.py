"""Measures one server process under live games, with this load generator beside it. Linux only.

    python benchmarks/server.py [--games N] [--rate MOVES] [--seconds S] [--db URL]

Each live game has a clock and two pages, which send what real ones do. The games start at every
stage, and two new pages meet by link for each game that ends. Moves fall due at random, whatever
the server does, and each is timed from then until its answer and both pages' views have arrived.
Forced moves, which the server makes by itself, come on top and are not counted.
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
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

import uvloop
from simulated_page import LOOKOUT_SECONDS, SimulatedPage

from goldmines import Game
from goldmines._server.storage import Store, open_database
from goldmines._server.storage.rows import to_row
from goldmines._server.storage.schema import games
from goldmines._tables.model.seating import seat_players
from goldmines._tables.model.table import Options, Seat
from goldmines._tables.model.tokens import new_game_id

chance = random.Random(1)


def random_game(share):
    """The position after that share of a random game's moves."""
    game = Game(seed=chance.getrandbits(64))
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game._at(int(share * len(game.moves)))


def seated(game):
    return seat_players([Seat(0), Seat(1)], Options(by_link=True, clock_seconds=3600), game)


def store_old_games(store, count):
    """Nine in ten are finished, and the rest were abandoned. Returns their ids."""
    rows = [to_row(seated(random_game(min(1, n / 20))).table) for n in range(200)]
    ids = [new_game_id() for _ in range(count)]
    for first in range(0, count, 5000):
        some = [rows[n % 200] | {"id": ids[n]} for n in range(first, min(count, first + 5000))]
        with store.connect() as connection:
            connection.execute(games.insert(), some)
    return ids


def store_live_game(store):
    live = seated(random_game(chance.random()))
    store.add(live.table)
    return live


class Load:
    def __init__(self, options, port, old_ids):
        self._options, self._port = options, port
        self._followed_ids = old_ids[: round(2 * options.games * options.following)]
        self._tables = []
        """The pairs of pages at which someone may move now."""
        self.waits, self.sent = [], Counter()

    def _note(self, method, path, body):
        name = "hello" if body else "ping"
        self.sent[name if method == "SAY" else path.partition("?")[0].rpartition("/")[2]] += 1

    async def open(self, live):
        pages = [SimulatedPage(self._port, self._note, live.table.id, t) for t in live.tokens]
        await asyncio.gather(*(page.watch() for page in pages))
        await self._await_decision(pages)

    async def run(self, seconds):
        options = self._options
        lookouts = len(self._followed_ids) / LOOKOUT_SECONDS
        self.sent.clear()
        self.waits.clear()
        async with asyncio.TaskGroup() as tasks:
            for rate, deed in (
                (options.rate, self._move),
                (options.rate * options.look_ups, self._look_up),
                (lookouts, self._ask_after_another_game),
            ):
                tasks.create_task(self._at_random(rate, deed, tasks, seconds))

    async def _at_random(self, rate, deed, tasks, seconds):
        due = time.perf_counter()
        end = due + seconds
        while rate and (due := due + chance.expovariate(rate)) < end:
            await asyncio.sleep(due - time.perf_counter())
            tasks.create_task(deed(due))

    async def _move(self, due):
        if not self._tables:
            sys.exit("The server fell so far behind that every game waits for it.")
        pages = self._tables.pop(chance.randrange(len(self._tables)))
        view = pages[0].view
        move = chance.choice(view["legal_moves"])
        version = await pages[view["to_move"]].move(move, view["version"])
        for page in pages:
            await page.await_version(version)
        self.waits.append(time.perf_counter() - due)
        await self._await_decision(pages)

    async def _await_decision(self, pages):
        while len((view := pages[0].view)["legal_moves"]) == 1:
            await pages[0].await_version(view["version"] + 1)
        if view["is_over"]:
            for page in pages:
                await page.close()
            pages = host, guest = [SimulatedPage(self._port, self._note) for _ in range(2)]
            await host.invite()
            await guest.join(host.game_id)
            await host.await_version(1)
            return await self._await_decision(pages)
        return self._tables.append(pages)

    async def _look_up(self, _due):
        if self._tables:
            await chance.choice(chance.choice(self._tables)).look_up()

    async def _ask_after_another_game(self, _due):
        if self._tables:
            page = chance.choice(chance.choice(self._tables))
            await page.ask_after([chance.choice(self._followed_ids)])


async def health(port):
    page = SimulatedPage(port, lambda *_: None)
    answer = await page.request("GET", "/health")
    await page.close()
    return json.loads(answer)


async def measure(options, port, live, old_ids, server):
    load = Load(options, port, old_ids)
    for game in live:
        await load.open(game)
    gc.collect()
    gc.disable()  # A pause in the generator would count against the server.
    await load.run(options.warm_up)
    print(f"{len(live):,} games are open; playing for {options.seconds:g} s", flush=True)
    cpu, own_cpu, stolen = cpu_seconds(server), time.process_time(), stolen_seconds()
    started = time.perf_counter()
    await load.run(options.seconds)
    seconds, waits = time.perf_counter() - started, load.waits
    cpu, own_cpu = cpu_seconds(server) - cpu, time.process_time() - own_cpu
    print(f"{len(waits) / seconds:.0f} moves a second, {(await health(port))['sockets']} sockets")
    print(
        "a second:", ", ".join(f"{n / seconds:.1f} {what}" for what, n in load.sent.most_common())
    )
    cuts = quantiles([wait * 1000 for wait in waits], n=100)
    print(f"median {cuts[49]:.1f} ms, 99% {cuts[98]:.1f} ms, most {max(waits) * 1000:.0f} ms")
    print(
        f"{cpu / seconds:.0%} of a core, {1000 * cpu / len(waits):.2f} ms of CPU a move", end=", "
    )
    print(f"{peak_megabytes(server)} MB; the generator took {own_cpu / seconds:.0%} of a core")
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
    command += ["--limit=games-per-hour=1e9"]  # All the pages have one address.
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    port = int(server.stdout.readline().rpartition(":")[2].strip("/\n"))
    asyncio.run(health(port))
    return server, port, time.perf_counter() - started


def main(options, url):
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    store = Store(open_database(url))
    old_ids = store_old_games(store, options.stored)
    live = [store_live_game(store) for _ in range(options.games)]
    store.engine.dispose()
    starts = []
    for _ in range(options.starts):
        server, port, seconds = start_server(url)
        starts.append(seconds)
        try:
            if len(starts) == options.starts:
                print(f"{options.stored:,} stored games: start-up in {median(starts):.2f} s")
                uvloop.run(measure(options, port, live, old_ids, server))
        finally:
            server.kill()
            server.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--stored", type=int, default=10_000, help="older games in the database")
    parser.add_argument("--games", type=int, default=2000, help="live games")
    parser.add_argument("--rate", type=float, default=200, help="moves a second")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--warm-up", type=float, default=20, help="seconds of play before those")
    parser.add_argument("--starts", type=int, default=5, help="how often start-up is timed")
    parser.add_argument("--db", help="an empty database; without it, a temporary SQLite file")
    parser.add_argument("--look-ups", type=float, default=0.1, help="surveys asked for, a move")
    parser.add_argument(
        "--following", type=float, default=0.1, help="the share of pages that have a second game"
    )
    with tempfile.TemporaryDirectory() as folder:
        try:
            chosen = parser.parse_args()
            main(chosen, chosen.db or f"sqlite:///{folder}/games.sqlite")
        except KeyboardInterrupt:
            sys.exit(130)
