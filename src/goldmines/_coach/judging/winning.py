"""Each player's chance of winning, from the estimates of the final scores.

Chances are in proportion to exp(estimate / doubt). The doubt grows with the tiles left, by a curve
that `benchmarks/winning_curve.py` fits and writes to `winning.json`.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ..._library.game import Game
from ..positions import tiles_left

FILE = Path(__file__).with_name("winning.json")


def winning_chances(position: Game, worths: Sequence[float]) -> list[float]:
    """They add up to 1, so a shared win is split."""
    if position.is_over:
        odds = [float(player in position.winners) for player in range(position.players)]
    else:
        weights = _weights()
        doubt = math.exp(sum(weights[name] * size for name, size in sources_of_doubt(position)))
        odds = [math.exp((worth - max(worths)) / doubt) for worth in worths]
    return [share / sum(odds) for share in odds]


def sources_of_doubt(position: Game) -> list[tuple[str, float]]:
    """The logarithm of the doubt is a weighted sum of these."""
    tiles, rivals = math.log(tiles_left(position) + 1), math.log(position.players - 1)
    return [
        ("constant", 1),
        ("tiles", tiles),
        ("tiles_squared", tiles**2),
        ("rivals", rivals),
        ("rivals_by_tiles", rivals * tiles),
        *((name, name in position.expansions) for name in ("gold", "inns", "traders")),
    ]


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(FILE.read_text(encoding="utf-8"))
    return weights
