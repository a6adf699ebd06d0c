"""Counts the instructions of playouts with callgrind, which other load does not disturb.

    uv run benchmarks/instructions.py

It needs valgrind. To count another commit's, build that one and put its `src` on PYTHONPATH.
"""

import re
import shutil
import subprocess
import sys
import tempfile

from goldmines import COMPILED, EXPANSIONS, Game

PLAYOUTS = 2000
WAYS_IN = ("*pw*Shortcuts*playout", "*pw*driver__play_out*")  # Today's, and the release's.
GAMES = {"base game": (), "with gold": ("gold",), "everything on": EXPANSIONS}


def instructions(expansions: tuple[str, ...]) -> int:
    """Of the engine alone, without the Python around it."""
    script = (
        f"import goldmines; game = goldmines.Game(expansions={expansions}, manual_draw=True)\n"
        f"for seed in range({PLAYOUTS}): game.playout(seed)"
    )
    with tempfile.TemporaryDirectory() as folder:
        options = [
            f"--callgrind-out-file={folder}/out",
            *(f"--toggle-collect={way}" for way in WAYS_IN),
        ]
        command = ["valgrind", "--tool=callgrind", *options, sys.executable, "-c", script]
        said = subprocess.run(command, capture_output=True, text=True).stderr
    counted = re.search(r"Collected : ([1-9]\d*)", said)
    if not counted:
        sys.exit(f"callgrind counted nothing:\n{said}")
    return int(counted[1])


def main() -> None:
    if not (COMPILED and shutil.which("valgrind")):
        sys.exit("This needs valgrind and the compiled engine.")
    for title, expansions in GAMES.items():
        tiles = sum(Game(expansions=expansions, manual_draw=True).remaining.values())
        total = instructions(expansions)
        print(f"{title}: {total:,} in all, {total / PLAYOUTS / tiles:,.0f} a tile", flush=True)


if __name__ == "__main__":
    main()
