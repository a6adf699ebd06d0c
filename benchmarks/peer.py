"""Measures our playouts beside other engines', in alternating rounds of one run.

    python benchmarks/peer.py 'COMMAND ARGUMENT' ['COMMAND'...]

Each command must play complete random two-player games on one core, and print as its last word
how many it played a CPU second.
"""

import shlex
import subprocess
import sys
from statistics import median

from goldmines._bench import playouts_a_second

ROUNDS = 21


def peer_rate(command: str) -> float:
    try:
        done = subprocess.run(shlex.split(command), capture_output=True, check=True)
        return float(done.stdout.split()[-1])
    except (OSError, subprocess.CalledProcessError, ValueError, IndexError) as error:
        sys.exit(f"{command} gave no rate: {error}")


def row(rates: list[float]) -> str:
    return "".join(f"{rate:10,.0f}" for rate in rates)


def main(commands: list[str]) -> None:
    rounds = []
    print(f"{'base':>10}{'gold':>10}   and each peer, in games a CPU second")
    for _ in range(ROUNDS):
        ours = [playouts_a_second(expansions, rounds=1) for expansions in ([], ["gold"])]
        rounds.append([*ours, *map(peer_rate, commands)])
        print(row(rounds[-1]), flush=True)
    base, gold, *peers = medians = list(map(median, zip(*rounds, strict=True)))
    print(f"{row(medians)}   medians")
    for command, peer in zip(commands, peers, strict=True):
        print(f"{base / peer:10.1f}{gold / peer:10.1f}   times {command}")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
