"""Prints what seeded bots, the coach and the readers do. It runs natively and in Pyodide."""

import json
import random

from goldmines import EXPANSIONS, Game, RecordError
from goldmines._coach.hints import hint
from goldmines._library.records import to_record
from goldmines._library.records.files import from_bytes
from goldmines.bots import NAMES, create
from goldmines.bots._endings import Solver

# Seeds fill 64 bits, and WebAssembly's `long` and `size_t` have 32.
chance = random.Random(0)
for expansions in (["gold"], EXPANSIONS):
    game = Game(len(NAMES), expansions=expansions, seed=chance.getrandbits(64))
    bots = [create(name, seed=chance.getrandbits(64), simulations=300) for name in NAMES]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game))
        if chance.random() < 0.05:
            print("playout", game.playout(chance.getrandbits(64)))
    print("moves", *game.moves, game.scores)

for _ in range(40):
    game.undo()
print("hint", hint(game))

game_for_two = Game(deck=["E", "L", "GM2"], seed=1)
solver = Solver(game_for_two, seconds=600)
print("ending", solver.best(top=2), solver.simulations)

record = json.dumps(to_record(game))
for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"):
    print(encoding, from_bytes(record.encode(encoding)) == game)

for file in (b"\xff\x00\xc3", b"[" * 1_000_000, b'{"a":' * 200_000, b"9" * 5000):
    try:
        from_bytes(file)
    except RecordError as error:
        print("refused", error.code)
