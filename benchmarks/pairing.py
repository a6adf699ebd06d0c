"""Times `POST /api/events/{id}/rounds` for each round of a large Swiss, on a real server.

    python -m benchmarks.pairing [PLAYERS [ROUNDS [DATABASE_URL]]]

It is played online, so the time includes opening every game. Results are drawn by chance.
"""

import random
import sys
import tempfile
import time
from pathlib import Path

from tests.events import referee
from tests.events.organiser import Organiser
from tests.server.running import Server


def main(players: str = "512", rounds: str = "9", database: str = "") -> None:
    chance = random.Random(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(database or Path(folder, "games.sqlite")) as server,
    ):
        members = [server.register() for _ in range(int(players))]
        event = Organiser(server, players=members, play="online", rounds=int(rounds))
        for round in range(1, int(rounds) + 1):
            started = time.perf_counter()
            event.pair()
            print(f"Round {round}: {time.perf_counter() - started:.2f} s", flush=True)
            event.decide_in_the_store(chance)
        view = event.view()
    referee.check_swiss(view)
    print(f"Valid. Starts are even to within {referee.most_uneven_starts(view)}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
