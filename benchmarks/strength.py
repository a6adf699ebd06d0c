"""Measures the bots' playing strength in the arena.

    python benchmarks/strength.py FOLDER [PEER]

The games are kept in FOLDER, so a run that is stopped resumes. PEER is another program's player as
`package.module:Class`, taking `seconds`. Without it this takes about 20 minutes on two cores.
"""

import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from goldmines import EXPANSIONS
from goldmines.bots._thinking import STYLES, ThinkingBot

TWENTIETH = f"expert@{STYLES['expert'].seconds / 20:g}"
EVERYTHING = f"--players 4 --expansions {','.join(EXPANSIONS)}"
PEERS_RULES = "--expansions none --tiny-city 2"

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
PEER_MATCHES = {
    "peer-even": f"expert@0.2 {{peer}}@0.2 --games 200 {PEERS_RULES}",
    "peer-odds": f"expert@0.2 {{peer}}@1 --games 100 {PEERS_RULES}",
}


class BlindToGold(ThinkingBot):
    def __init__(self, seed: int, seconds: float) -> None:
        super().__init__(replace(STYLES["expert"], sees_gold=False), seed, seconds, None)


def main(folder: str, peer: str | None = None) -> None:
    path = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    for name, match in (MATCHES | (PEER_MATCHES if peer else {})).items():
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
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
