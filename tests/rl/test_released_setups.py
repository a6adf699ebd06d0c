"""A set-up that was released keeps its deck, moves, their order, its events and its encodings.

The digests were made by `digest` on commit a4b6c12. They must never change.
"""

import hashlib
import json
import random
from pathlib import Path

import pytest

from goldmines import Game
from goldmines.rl import Layout

RELEASED = Path(__file__).parents[1] / "fixtures" / "setups-a4b6c12.json"
FIRST_FIVE = ("gold", "river", "abbot", "inns", "traders")
EVENT_FIELDS = "kind turn player points nuggets cells terms subject spot final"


def digest(number):
    """Of a random game with the expansions of the number's bits."""
    expansions = [name for bit, name in enumerate(FIRST_FIVE) if number >> bit & 1]
    game = Game(2 + number % 5, expansions=expansions, seed=number, manual_draw=number % 3 == 0)
    layout, chance, seen = Layout.of(game), random.Random(number), hashlib.sha256()
    while not game.is_over:
        moves = game.legal_moves()
        seen.update(repr((game.phase.value, game.to_move, game.turn, game.tile, moves)).encode())
        for array in layout.observe(game).values():
            seen.update(array.astype("<i2").tobytes())
        game.play(moves[int(chance.random() * len(moves))])
    events = [[getattr(event, name) for name in EVENT_FIELDS.split()] for event in game.events]
    seen.update(repr((events, dict(layout.columns), game.breakdown)).encode())
    return seen.hexdigest()[:16]


@pytest.mark.parametrize("number", range(2 ** len(FIRST_FIVE)))
def test_a_released_setup_plays_and_encodes_as_it_did(number):
    assert digest(number) == json.loads(RELEASED.read_bytes())[number]
