"""Measures the bots' playing strength in the arena.

    python benchmarks/strength.py FOLDER [PEER] [--only PREFIX]

The games are kept in FOLDER, so a run that is stopped resumes. PEER is another program's player as
`package.module:Class`, taking `seconds`. Without it this takes about 20 minutes on two cores,
and the matches that `--only blind` picks by their names take as long on one.
"""

import argparse
import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from goldmines import EXPANSIONS, Game, Move
from goldmines._engine import codes
from goldmines.bots._thinking import STYLES, ThinkingBot

TWENTIETH = f"expert@{STYLES['expert'].seconds / 20:g}"
EVERYTHING = f"--players 4 --expansions {','.join(EXPANSIONS)}"
PEERS_RULES = "--expansions none --tiny-city 2"
FIXED_SEARCH = "--simulations 300 --seed 17 --jobs 1"

# The first bot of each is the one whose wins are reported.
MATCHES = {
    "easy-random": "easy random --games 200",
    "medium-easy": "medium easy --games 200",
    "hard-medium": "hard medium --games 200",
    "expert-hard": f"{TWENTIETH} hard --games 200",
    "expert-easy": "expert@0.05 easy --games 200",
    "expert-three-easy": f"expert@0.05 easy easy easy --games 200 {EVERYTHING}",
    "gold": "expert@0.02 strength:BlindToGold@0.02 --games 400",
    "time": "expert@0.04 expert@0.01 --games 400",
}
MATCHES |= {
    f"blind-{name}": f"expert strength:Blind --games 400 --expansions {name} {FIXED_SEARCH}"
    for name in EXPANSIONS[EXPANSIONS.index("flier") :]
}
PEER_MATCHES = {
    "peer-even": f"expert@0.2 {{peer}}@0.2 --games 200 {PEERS_RULES}",
    "peer-odds": f"expert@0.2 {{peer}}@1 --games 100 {PEERS_RULES}",
}


class BlindToGold(ThinkingBot):
    def __init__(self, seed: int, seconds: float) -> None:
        super().__init__(replace(STYLES["expert"], sees_gold=False), seed, seconds, None)


class Blind(ThinkingBot):
    """`expert`, searching as if the game's expansions were only so many more tiles.

    It makes by lot each decision that they ask for, and no move that they merely allow.
    """

    def __init__(self, seed: int, simulations: int) -> None:
        super().__init__(STYLES["expert"], seed, None, simulations)
        self._planned_in, self._figure = 0, Move.parse("pass")

    def _decide(self, game: Game, moves: list[Move]) -> Move:
        if game.phase not in ("tile", "figure"):
            return self._random.choice(moves)
        move = self._figure
        if game.turn != self._planned_in:
            self._lookahead.ignored_rules = sum(
                getattr(codes, f"WITH_{name.upper()}") for name in game.expansions
            )
            plan = self._plan_turn(game.reshuffled(0))
            move, self._figure, self._planned_in = plan[0], plan[-1], game.turn
        return move if move in moves else Move.parse("pass")  # The dragon may bar its figure.


def main(folder: str, peer: str | None, only: str) -> None:
    path = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    for name, match in (MATCHES | (PEER_MATCHES if peer else {})).items():
        if not name.startswith(only):
            continue
        arguments = match.format(peer=peer).split()
        command = [sys.executable, "-m", "goldmines", "arena", *arguments, "--json"]
        command += ["--out", str(Path(folder, name))]
        done = subprocess.run(
            command, stdout=subprocess.PIPE, env=os.environ | {"PYTHONPATH": path}
        )
        if done.returncode:
            sys.exit(done.returncode)
        ratings = json.loads(done.stdout)["ratings"]
        ours = next(rating for rating in ratings if rating["bot"] == arguments[0])
        print(
            f"{name}: {ours['wins'] / ours['games']:.1%} of {ours['games']}"
            f" ({ours['win_rate_low']:.1%} to {ours['win_rate_high']:.1%}),"
            f" {sum(rating['forfeits'] for rating in ratings)} forfeits",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder")
    parser.add_argument("peer", nargs="?")
    parser.add_argument("--only", default="")
    try:
        main(**vars(parser.parse_args()))
    except KeyboardInterrupt:
        sys.exit(130)
