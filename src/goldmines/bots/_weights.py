"""The evaluation's weights, which `benchmarks/tune.py` fits and writes to `weights.json`."""

import json
from bisect import bisect_right
from functools import cache
from pathlib import Path

from ._search import codes as t

FILE = Path(__file__).with_name("weights.json")

# Weights are fitted at these stages, in half turns left to each player, and blended in between.
KNOTS = (0, 4, 10, 22, 44, t.MAX_STAGE)


def blend_at(stage: int) -> tuple[int, float]:
    """The knot at or before a stage, and the share of the next one."""
    knot = min(bisect_right(KNOTS, stage), len(KNOTS) - 1) - 1
    return knot, (stage - KNOTS[knot]) / (KNOTS[knot + 1] - KNOTS[knot])


def by_stage(by_term: list[list[float]]) -> list[float]:
    """From each term's weights at the knots to what a `Evaluator` takes."""
    blends = map(blend_at, range(t.MAX_STAGE + 1))
    return [
        at[knot] + share * (at[knot + 1] - at[knot]) for knot, share in blends for at in by_term
    ]


@cache
def tuned() -> list[float]:
    return by_stage(json.loads(FILE.read_text(encoding="utf-8")))
