"""Plays random games on the compiled engine, checks its invariants, and runs errands on the way.

    python -m checks.stress [--decisions 10_000_000] [--progress FILE] [--errand NAME]

A game follows from its number. With a progress file, a run goes on from where the last stopped.
"""

import argparse
import faulthandler
import json
import random
import sys
import time
from collections import Counter
from pathlib import Path

from goldmines import COMPILED, EXPANSIONS, TILES, Game
from goldmines._engine import driver
from goldmines._engine.listing import Lister
from goldmines._library.setup import MAX_DECK, tiles_in_play

from . import errands
from .calls import Choices

CHECK_INTERVALS = (1, *[16] * 7, *[64] * 32)
"""Each game takes one. A check costs as much as dozens of decisions."""
SECONDS_A_GAME = 300
SECONDS_BETWEEN_REPORTS = 20

# As `Game` lists and plays, but without a `Move` for each of the codes that odd boards bring.
_list_codes = Lister(int).legal_moves


class Chance(random.Random, Choices):
    """Choices that never run out."""

    def byte(self):
        return self.getrandbits(8)


def any_game(chance):
    share = chance.choice([0.1, 0.3, 0.5, 0.5, 0.8, 1])
    expansions = tuple(name for name in EXPANSIONS if chance.random() < share)
    return Game(
        chance.randint(2, 6),
        expansions=expansions,
        seed=chance.getrandbits(64),
        deck=any_deck(chance, expansions),
        manual_draw=chance.random() < 0.25,
        farmers=chance.random() < 0.8,
        tiny_city=chance.choice([2, 4]),
    )


def any_deck(chance, expansions):
    """The usual one, or one of any tiles, of those that bring a rule, or of a few kinds."""
    if chance.random() < 0.3:
        return None
    tiles = sorted(tiles_in_play(expansions))
    marked = [tile for tile in tiles if TILES[tile].marks] or tiles
    kinds = chance.choice([tiles, marked, marked, chance.sample(tiles, chance.randint(1, 4))])
    return chance.choices(kinds, k=MAX_DECK if chance.random() < 0.05 else chance.randint(1, 60))


def play_on(game, chance, most, habit):
    """A habit is a place in the list of moves, and makes long lines and tight blocks."""
    state, played, fraction = game._state, game._moves, chance.random
    for made in range(most):
        if not (moves := _list_codes(state)):
            return made
        by_habit = habit is not None and fraction() < 0.95
        move = moves[habit % len(moves) if by_habit else int(fraction() * len(moves))]
        assert driver.try_move(state, move) == move, "a listed move is refused"
        played.append(move)
    return most


def play_game(number, only=None):
    """Returns how often each thing was done."""
    chance = Chance(number)
    game, interval = any_game(chance), chance.choice(CHECK_INTERVALS)
    habit = chance.choice([None] * 7 + [0, -1, chance.byte()])
    tally = Counter({"games": 1, "games of the longest deck": int(len(game._deck) == MAX_DECK)})
    left_behind, until_errand = [], chance.randrange(errands.INTERVAL)
    until_check = chance.randint(1, interval)
    while not game.is_over:
        made = play_on(game, chance, min(until_check, until_errand), habit)
        until_check, until_errand = until_check - made, until_errand - made
        tally["decisions"] += made
        tally["decisions in games checked after each"] += made * (interval == 1)
        if not until_errand:
            errand, until_errand = only or errands.any_errand(game, chance), errands.INTERVAL
            if (successor := errand(game, chance, tally)) is not None:
                left_behind.append((game, game.key))
                game = successor
            tally[f"errand: {errand.__name__}"] += 1
        if not until_check or game.is_over:
            game._check()
            tally["checks"] += 1
            tally[f"checks in phase {game.phase}"] += 1
            until_check = interval
    assert all(each.key == key for each, key in left_behind), "a game changed after it was copied"
    errands.check_alike(game, game._at(game._move_count))  # A replay, in memory that is new.
    return tally


def save(tally, path):
    if path:
        path.with_suffix(".new").write_text(json.dumps(tally, indent=1, sort_keys=True))
        path.with_suffix(".new").replace(path)


def run(tally, decisions, progress, only):
    reported = time.monotonic()
    while tally["decisions"] < decisions:
        faulthandler.dump_traceback_later(SECONDS_A_GAME, exit=True)
        started = time.process_time()
        try:
            done = play_game(tally["games"], only)
        except Exception as error:
            error.add_note(f"In game {tally['games']}")
            raise
        tally.update(done | Counter({"CPU seconds": time.process_time() - started}))
        if time.monotonic() > reported + SECONDS_BETWEEN_REPORTS:
            reported = time.monotonic()
            save(tally, progress)
            print(f"{tally['decisions']:,} of {decisions:,} decisions", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=10_000_000)
    parser.add_argument("--progress", type=Path)
    parser.add_argument("--errand", choices=errands.BY_NAME, help="this one, and no other")
    options = parser.parse_args()
    if not COMPILED:
        sys.exit("The engine is not compiled")
    is_resumed = options.progress and options.progress.exists()
    tally = Counter(json.loads(options.progress.read_text()) if is_resumed else {})
    try:
        run(tally, options.decisions, options.progress, errands.BY_NAME.get(options.errand))
    finally:
        save(tally, options.progress)
    for name, count in sorted(tally.items()):
        print(f"{count:12,.0f}  {name}")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
