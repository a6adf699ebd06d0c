"""Each player's chance of winning, from the estimates of the final scores.

Chances are the softmax of the estimates. Its temperature grows with the tiles left, by a curve that
`benchmarks/winning_curve.py` fits and writes to `winning.json`.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..._library.game import Game
from ..._tiles import EXPANSIONS
from ..positions import tiles_left

FILE = Path(__file__).with_name("winning.json")
# They share one weight, since it would take thousands of games to tell theirs apart.
_LATER = EXPANSIONS[EXPANSIONS.index("flier") :]


def winning_chances(position: Game, worths: Sequence[float]) -> list[float]:
    """They add up to 1, so a shared win is split."""
    if position.is_over:
        return shares_of_the_win(position)
    terms = temperature_terms(position)
    temperature = math.exp(sum(_weights().get(name, 0) * size for name, size in terms))
    odds = [math.exp((worth - max(worths)) / temperature) for worth in worths]
    return [share / sum(odds) for share in odds]


def shares_of_the_win(game: Game) -> list[float]:
    return [(player in game.winners) / len(game.winners) for player in range(game.players)]


def temperature_terms(position: Game) -> list[tuple[str, float]]:
    """The temperature's logarithm is their weighted sum. One that was never fitted weighs 0."""
    tiles, rivals = math.log(tiles_left(position) + 1), math.log(position.players - 1)
    return [
        ("constant", 1),
        ("tiles", tiles),
        ("tiles_squared", tiles**2),
        ("rivals", rivals),
        ("rivals_by_tiles", rivals * tiles),
        *((name, name in position.expansions) for name in EXPANSIONS if name not in _LATER),
        ("later", sum(name in _LATER for name in position.expansions)),
    ]


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(FILE.read_text(encoding="utf-8"))
    return weights
