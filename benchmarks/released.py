"""`expert` of another checkout as a bot for the arena, in a process of its own.

GOLDMINES_RELEASE names that checkout, whose engine must be compiled. The bot's budget covers its
own thinking, and not the time that it takes to tell it the game.
"""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

from goldmines import Game, Move, bots


@cache
def other_process() -> subprocess.Popen:
    source = str(Path(os.environ["GOLDMINES_RELEASE"], "src"))
    return subprocess.Popen(
        [sys.executable, __file__, source],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": source},
    )


class Expert:
    def __init__(self, seed: int, seconds: float) -> None:
        self.options = {"seed": seed, "seconds": seconds}
        other_process()

    def choose(self, game: Game) -> Move:
        from goldmines._engine.shapes import TILE_IDS

        deck = [TILE_IDS[tile_type] for tile_type in game._deck]
        set_up = {"players": game.players, "expansions": game.expansions, "deck": deck}
        question = {"bot": self.options, "game": set_up, "moves": list(map(str, game.moves))}
        print(json.dumps(question), file=other_process().stdin, flush=True)
        return Move.parse(other_process().stdout.readline().strip())


def answer_questions(source: str) -> None:
    compiled = sys.modules.get("goldmines._compiled")
    if not (compiled and Path(compiled.__file__).is_relative_to(source)):
        sys.exit(f"There is no compiled engine in {source}.")
    options = None
    for line in sys.stdin:
        question = json.loads(line)
        if question["bot"] != options:
            options = question["bot"]
            bot = bots.create("expert", **options)
        game = Game(**question["game"])
        for move in question["moves"]:
            game.play(move)
        print(bot.choose(game), flush=True)


if __name__ == "__main__":
    answer_questions(sys.argv[1])
