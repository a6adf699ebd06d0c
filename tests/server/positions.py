"""Prepared games."""

import random
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

from goldmines import Game

EVERYTHING = ["gold", "river", "abbot", "inns", "traders"]


def after(deck: Iterable[str], *moves: str, **setup: Any) -> Game:
    game = Game(deck=list(deck), **setup)
    for move in moves:
        game.play(move)
    return game


def random_until(wanted: Callable[[Game], object], **setup: Any) -> Game:
    """The first wanted position in a fixed series of random games."""
    for seed in count():
        game, chance = Game(seed=seed, **setup), random.Random(seed)
        while not wanted(game) and not game.is_over:
            game.play(chance.choice(game.legal_moves()))
        if wanted(game):
            return game
    raise AssertionError
