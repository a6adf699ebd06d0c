"""Times the lobby, a profile and the ladder over HTTP, on a server with a long history.

    python benchmarks/lobby.py [--players N] [--games N] [--db URL]

All the games are rated, and listed. A few players have played over a thousand. One game in twenty
is in play, and one in fifty has an open seat, so the lobby has more to show than it has room for.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import accumulate
from statistics import median, quantiles

import httpx

from goldmines._server.club.devices import add_device
from goldmines._server.club.players import Player, key_of, new_id
from goldmines._server.storage import Store, open_database, schema
from goldmines._server.storage.database import transactional
from goldmines._server.storage.rows import to_row
from goldmines._tables.changes.moves import play_for_bot
from goldmines._tables.model.seating import new_table
from goldmines._tables.model.table import Options, Seat
from goldmines._tables.model.tokens import new_game_id

REQUESTS = 100
ROWS_AT_ONCE = 5000
STAND_INS = Player("a" * 16, "First of two"), Player("b" * 16, "Second of two")

chance = random.Random(1)


def pattern_row(moves):
    """The row of a game after at most so many moves, or with an open seat if that is None."""
    second = Seat(1, is_open=True) if moves is None else STAND_INS[1].seat(1)
    options = Options(listed=True, slow=True).as_rated()
    table = new_table([STAND_INS[0].seat(0), second], options, first=0, expansions=["gold"]).table
    while table.is_in_play and table.version < moves:
        table = play_for_bot(table, chance.choice(table.game.legal_moves()), table.version)
    return to_row(table)


def row_for(pattern, pair):
    row = pattern | {"id": new_game_id()}
    for column in ("company", "players", "offered_by", "card"):
        for stand_in, player in zip(STAND_INS, pair, strict=True):
            row[column] = row[column] and row[column].replace(stand_in.id, player.id)
    return row


def fill(store, player_count, game_count):
    """Returns the players, the busiest first. The ratings are a random walk, which is quicker."""
    players = [Player(new_id(), f"Player {number}") for number in range(player_count)]
    weights = list(accumulate(1 / (10 + number) for number in range(player_count)))
    patterns = [pattern_row(None)] * 2 + [pattern_row(90)] * 5 + [pattern_row(999)] * 93
    ratings = defaultdict(lambda: {"mu": 1500, "sigma": 150, "games": 0, "wins": 0})
    rows = defaultdict(list)

    def insert_all():
        with store.connect(transactional(store.engine)) as connection:
            for table, some in rows.items():
                connection.execute(table.insert(), some)
        rows.clear()

    rows[schema.players] = [
        {"id": one.id, "name": one.name, "name_key": key_of(one.name), "created_at": 0}
        for one in players
    ]
    for number in range(game_count):
        # One of each pair goes round all the players, so that each of them is on the ladder.
        pair = [players[number % player_count]] * 2
        while pair[0] is pair[1]:
            (pair[0],) = chance.choices(players, cum_weights=weights)
        rows[schema.games].append(row := row_for(chance.choice(patterns), pair))
        for seat, player in enumerate(() if row["listing"] else pair):
            rating = ratings[player.id]
            rating["mu"] += (change := chance.gauss(0, 20))
            rating["games"] += 1
            rows[schema.rated_seats].append(
                {"game_id": row["id"], "seat": seat, "ended_at": time.time(), "is_public": True}
                | {
                    "place": seat + 1,
                    "score": 50,
                    "player_id": player.id,
                    "number": rating["games"],
                }
                | {"rating": round(rating["mu"]), "change": round(change)}
            )
        if number % ROWS_AT_ONCE == 0:
            insert_all()
    rows[schema.ratings] = [{"player_id": key, **rating} for key, rating in ratings.items()]
    insert_all()
    print(f"The busiest player has {ratings[players[0].id]['games']:,} rated games.")
    return players


def measure(http, players):
    asks = {
        "Lobby": lambda: http.get("/page/lobby"),
        "Busiest profile": lambda: http.get(f"/page/profiles/{players[0].id}"),
        "Any profile": lambda: http.get(f"/page/profiles/{chance.choice(players).id}"),
        "Top of the ladder": lambda: http.get("/page/ladder"),
        "End of the ladder": lambda: http.get(f"/page/ladder?skip={len(players) - 50}"),
        "Search by name": lambda: http.post("/page/ladder/search", json={"name": "yer 9"}),
    }
    print(f"{'ms':20}{'first':>8}{'median':>8}{'95%':>8}{'worst':>8}")
    for name, ask in asks.items():
        waits = []
        for _ in range(REQUESTS):
            began = time.perf_counter()
            ask().raise_for_status()
            waits.append(1000 * (time.perf_counter() - began))
        figures = waits[0], median(waits), quantiles(waits, n=20)[-1], max(waits)
        print(f"{name:20}" + "".join(f"{figure:8.1f}" for figure in figures))


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--players", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--db", help="an empty database; by default a temporary SQLite file")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        url = options.db or f"sqlite:///{folder}/games.sqlite"
        store = Store(open_database(url))
        players = fill(store, options.players, options.games)
        with store.connect() as connection:
            token = add_device(connection, players[0].id, "")
            if connection.dialect.name == "postgresql":  # It would, long before so many games.
                connection.exec_driver_sql("SET statement_timeout = 0")
                connection.exec_driver_sql("VACUUM ANALYZE")
        store.engine.dispose()
        serve = ["-m", "goldmines", "serve", "--port=0", "--no-browser", f"--db={url}"]
        with subprocess.Popen(
            [sys.executable, *serve], stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                address = next(
                    line for line in server.stdout if line.startswith("Play at ")
                ).split()[-1]
                signed_in = {"Authorization": f"Bearer {token}"}
                with httpx.Client(base_url=address, headers=signed_in, trust_env=False) as http:
                    http.get("/page/me").raise_for_status()
                    measure(http, players)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
