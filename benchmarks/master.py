"""Measures the strength of `master` in the arena, on one thread.

    python benchmarks/master.py FOLDER RELEASE [MATCH ...]

RELEASE is a checkout of the commit a4b6c12 with its engine compiled, whose `expert` is the rival.
The games are kept in FOLDER, so a run that is stopped resumes. All the matches take about 70
minutes on two cores. Each deck is played from every seat, and the intervals are over decks.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from goldmines._arena.estimates import students_margin
from goldmines._arena.pairs import deal_number
from goldmines._arena.result import Result

# The first bot of each is the one whose wins are reported.
MATCHES = {
    "base": "master released:Expert --seconds 0.05 --games 1000 --expansions none",
    "gold": "master released:Expert --seconds 0.05 --games 1000",
    "long": "master released:Expert --seconds 0.5 --games 200 --expansions none",
    "everything": "master expert expert expert --players 4 --seconds 0.05 --games 80"
    " --expansions everything",
    "time": "master@0.04 master@0.01 --games 300",
}
# Set-ups in which it might be weaker. Both sides take each turn's best static value.
SET_UPS = {
    "no-farmers": "--no-farmers --tiny-city 2 --games 300",
    "first-five": "--expansions gold,river,abbot,inns,traders --games 100",
    "minis": "--expansions flier,ferries,mage,robbers,messengers,crops --games 100",
    "dragon": "--expansions dragon --games 100",
    "all": "--expansions everything --games 60",
}
MATCHES |= {
    f"static-{name}": f"master expert --simulations 1 {rest}" for name, rest in SET_UPS.items()
}
MATCHES["static-six"] = f"master {'expert ' * 5} --players 6 --simulations 1 --games 300"


def mean_and_margin(by_deck: dict[int, list[float]]) -> tuple[float, float]:
    means = list(map(fmean, by_deck.values()))
    return fmean(means), students_margin(means)


def report(name: str, folder: Path) -> None:
    lines = (folder / "results.jsonl").read_text(encoding="utf-8").splitlines()
    results = [Result(**json.loads(line)) for line in lines]
    wins, leads = defaultdict(list), defaultdict(list)
    for result in results:
        deck, seat = deal_number(result), result.seats.index(0)
        wins[deck].append((seat in result.winners()) / len(result.winners()))
        rivals = result.scores[:seat] + result.scores[seat + 1 :]
        leads[deck].append(result.scores[seat] - fmean(rivals))
    (won, doubt), (lead, margin) = mean_and_margin(wins), mean_and_margin(leads)
    print(
        f"{name}: {won:.1%} of {len(results)} ({won - doubt:.1%} to {won + doubt:.1%}),"
        f" {lead:.1f} ± {margin:.1f} points ahead,"
        f" {sum(result.forfeit is not None for result in results)} forfeits",
        flush=True,
    )


def main(folder: Path, release: Path, matches: list[str]) -> None:
    path = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    variables = os.environ | {"PYTHONPATH": path, "GOLDMINES_RELEASE": str(release.resolve())}
    for name in matches or MATCHES:
        command = [sys.executable, "-m", "goldmines", "arena", *MATCHES[name].split()]
        command += ["--seed", "18", "--out", str(folder / name)]
        if status := subprocess.call(command, stdout=subprocess.DEVNULL, env=variables):
            sys.exit(status)
        report(name, folder / name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("release", type=Path)
    parser.add_argument("matches", nargs="*")
    try:
        main(**vars(parser.parse_args()))
    except KeyboardInterrupt:
        sys.exit(130)
