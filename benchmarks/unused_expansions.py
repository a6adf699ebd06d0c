"""Measures what games lose to the expansions that they do not use.

    uv run --with cython --with setuptools benchmarks/unused_expansions.py

It builds two copies of the engine. In one, the switches of the expansions beyond gold are the
constant 0, so the C compiler drops every call to them, and their tiles are left out. Both then
play in alternating rounds, and the figure is the median round's.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import quantiles

ROOT = Path(__file__).parents[1]
ROUNDS = 41
GAMES = {"base game": [], "with gold": ["gold"]}


def rewrite(path: Path, pattern: str, replacement: str) -> None:
    text, changes = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), flags=re.M)
    if not changes:
        sys.exit(f"{path.name} no longer matches {pattern}")
    path.write_text(text, encoding="utf-8")


def build(folder: Path, *, bare: bool) -> Path:
    print(f"Building the {'bare' if bare else 'whole'} engine", flush=True)
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    for name in ("amalgam.py", "setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    if bare:
        package = folder / "src" / "goldmines"
        rewrite(package / "_engine" / "codes.py", r"^(WITH_(?!GOLD)\w+) = .*", r"\1 = 0")
        rewrite(package / "_tiles" / "__init__.py", r"^EXPANSIONS = .*", 'EXPANSIONS = ("gold",)')
    command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "src"


def rate(source: Path, expansions: list[str]) -> float:
    script = f"from goldmines._bench import *; print(playouts_a_second({expansions}, rounds=1))"
    environment = os.environ | {"PYTHONPATH": str(source)}
    return float(subprocess.check_output([sys.executable, "-c", script], env=environment))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        builds = [build(Path(scratch, str(bare)), bare=bare) for bare in (True, False)]
        for title, expansions in GAMES.items():
            rounds = [[rate(source, expansions) for source in builds] for _ in range(ROUNDS)]
            low, lost, high = quantiles(1 - whole / bare for bare, whole in rounds)
            print(f"{title}: {lost:.1%} lost (half the rounds within {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
