"""Measures our playouts beside another engine's, in alternating rounds of one run.

    python benchmarks/peer.py COMMAND [ARGUMENT...]

The command must play complete random two-player games on one core, and print as its last word
how many it played a CPU second.
"""

import subprocess
import sys
from statistics import median

from goldmines._bench import playouts_a_second

ROUNDS = 7


def peer_rate(command: list[str]) -> float:
    try:
        return float(subprocess.run(command, capture_output=True, check=True).stdout.split()[-1])
    except (OSError, subprocess.CalledProcessError, ValueError, IndexError) as error:
        sys.exit(f"The peer gave no rate: {error}")


def main(command: list[str]) -> None:
    rounds = []
    print(f"{'peer':>10}{'base':>10}{'gold':>10}   games a CPU second")
    for _ in range(ROUNDS):
        ours = [playouts_a_second(expansions, rounds=1) for expansions in ([], ["gold"])]
        rounds.append([peer_rate(command), *ours])
        print("".join(f"{rate:10,.0f}" for rate in rounds[-1]), flush=True)
    peer, base, gold = map(median, zip(*rounds, strict=True))
    print(f"{peer:10,.0f}{base:10,.0f}{gold:10,.0f}   medians")
    print(f"{1:10.1f}{base / peer:10.1f}{gold / peer:10.1f}   times the peer")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
