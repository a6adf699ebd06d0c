"""Prepared games."""

import random
from collections.abc import Callable, Iterable
from typing import Any

from goldmines import Game
from goldmines._tiles import EXPANSIONS

EVERYTHING = list(EXPANSIONS)
_MOST_GAMES = 2000

# With the usual deck, random players seldom contest gold.
_GOLD_RUSH = ["GM8", "W", "GM5", "A", "GM4", "X", "GM2", "E"] * 4


def after(deck: Iterable[str], *moves: str, **setup: Any) -> Game:
    game = Game(deck=list(deck), **setup)
    for move in moves:
        game.play(move)
    return game


def before_a_mine() -> Game:
    """Player 0 holds a gold tile. At -1,0 it has two neighbours, and at 2,0 only one."""
    return after(["U", "B", "GM8", "V", "V"], "tile 1,0 0", "pass", "tile 0,1 0", "pass")


def random_until(wanted: Callable[[Game], object], **setup: Any) -> Game:
    """The first wanted position in a fixed series of random games."""
    for seed in range(_MOST_GAMES):
        game, chance = Game(seed=seed, **setup), random.Random(seed)
        while not wanted(game) and not game.is_over:
            game.play(chance.choice(game.legal_moves()))
        if wanted(game):
            return game
    raise AssertionError("no game came to the wanted position")


def in_phase(phase: str, **setup: Any) -> Game:
    """A real choice in that phase, or the end. A contested nugget is picked out of turn."""

    def reached(game: Game) -> bool:
        in_turn = game.to_move == game.turn_player
        asks = game.is_over or (game.turn > 1 and len(game.legal_moves()) > 1)
        return game.phase == phase and asks and not (phase == "take" and in_turn)

    return random_until(reached, **({"deck": _GOLD_RUSH} if phase == "take" else {}), **setup)
