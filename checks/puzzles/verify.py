"""Searches each puzzle ten times as long as the finder did, and with another seed.

python -m checks.puzzles.verify [--ship FOLDER]

It checks the puzzles of the package. With a finder's folder it checks those found there instead,
and adds to the package the ones that hold. Run that again to carry on.
"""

import argparse
import json
import sys
from collections import Counter
from dataclasses import asdict
from itertools import chain, zip_longest
from pathlib import Path

from goldmines._coach.library import FILE, LibraryPuzzle, library
from goldmines._coach.themes import THEMES

from . import standard
from .find import games_in
from .themes import is_true_of

_EACH_THEME = 24


def fault_of(entry, effort=standard.CHECKING):
    """Why it is no puzzle, if it is none."""
    puzzle = entry.set_up()
    position, answers = puzzle.turn.position, puzzle.answers
    if not all(is_true_of(entry.theme, position, answer) for answer in answers):
        return f"an answer is not about {entry.theme}"
    if (grade := standard.grade(position, answers)) != entry.grade:
        return f"its grade is {grade}"
    if (margin := standard.margin(position, answers, effort)) < standard.CLEARLY_WORSE:
        return f"its answers lead by {margin}"
    return None


def holds(entry, count):
    fault = fault_of(entry)
    print(f"{count}. {entry.id}, {entry.theme} {entry.grade}: {fault or 'holds'}", flush=True)
    return not fault


def ship(folder):
    """A puzzle that has been shipped stays, since players' results name it."""
    shipped = dict(library())
    found = [LibraryPuzzle(**each) for game in games_in(folder) for each in game]
    failures = folder / "failed.txt"
    failed = failures.read_text().split() if failures.exists() else []
    for entry in _grades_in_turn(found):
        is_full = sum(each.theme == entry.theme for each in shipped.values()) >= _EACH_THEME
        if is_full or entry.id in shipped or entry.id in failed:
            continue
        if holds(entry, len(shipped) + len(failed) + 1):
            shipped[entry.id] = entry
            _write(shipped.values())
        else:
            failed.append(entry.id)
            failures.write_text("\n".join(failed))
    themes = dict(Counter(each.theme for each in shipped.values()))
    print(f"{len(shipped)} hold and are shipped, and {len(failed)} did not hold: {themes}")


def _grades_in_turn(found):
    by_grade = ([each for each in found if each.grade == grade] for grade in (1, 2, 3))
    for grades in zip(*(_by_theme(each) for each in by_grade), strict=True):
        yield from filter(None, chain(*zip_longest(*grades)))


def _by_theme(entries):
    return [[each for each in entries if each.theme == theme] for theme in THEMES]


def _write(entries):
    ordered = sorted(entries, key=lambda each: (THEMES.index(each.theme), each.grade))
    draft = FILE.with_suffix(".draft")
    draft.write_text("".join(f"{json.dumps(asdict(each))}\n" for each in ordered), newline="\n")
    draft.replace(FILE)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--ship", type=Path, metavar="FOLDER")
    folder = parser.parse_args().ship
    if folder:
        return ship(folder)
    held = [holds(entry, count) for count, entry in enumerate(library().values(), 1)]
    print(f"{sum(held)} of {len(held)} hold")
    return int(not all(held))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
