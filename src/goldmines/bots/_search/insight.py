"""What the coach asks of the search beyond a move: a position's worth, item by item."""

from ..._engine import codes as c
from ..._engine.state import State
from . import codes as t
from .evaluator import Evaluator

Worths = list[float]


def collect(evaluator: Evaluator, players: int) -> Worths:
    """What the evaluator has added up for each player. It then starts again from nothing."""
    worths = [evaluator.estimate.worth[player] for player in range(players)]
    for player in range(players):
        evaluator.estimate.worth[player] = 0.0
    return worths


def estimates(evaluator: Evaluator, state: State) -> Worths:
    """Each player's final score, estimated between two turns."""
    evaluator.count_tiles(state)
    evaluator.frontier.scan(state.base)
    evaluator.evaluate(state)
    return collect(evaluator, state.base.players)


def itemise(
    evaluator: Evaluator, state: State
) -> tuple[dict[int, Worths], dict[tuple[int, int], tuple[int, Worths]], Worths, float]:
    """The parts of the evaluator's estimate between two turns, without the points already scored.

    They are: each held feature; each pair of them that one tile could join, with how many tiles
    would; what is in hand; and being the next to move.
    """
    players = state.base.players
    evaluator.count_tiles(state)
    evaluator.frontier.scan(state.base)
    evaluator.gather_figures(state)
    collect(evaluator, players)
    features = {}
    for slot in range(evaluator.slots):
        evaluator.weigh_feature(state, slot)
        features[evaluator.feature[slot]] = collect(evaluator, players)
    joins = {}
    for join in range(evaluator.frontier.join_count):
        pair = evaluator.frontier.join_first[join], evaluator.frontier.join_second[join]
        if pair[0] in features and pair[1] in features:
            evaluator.weigh_join(state, join)
            joins[pair] = evaluator.frontier.join_tiles[join], collect(evaluator, players)
    evaluator.weigh_holdings(state)
    tempo = evaluator.estimate.weights[evaluator.estimate.row + t.TO_MOVE]
    for index in range(t.LATER_EXPANSIONS):
        if state.rules & c.WITH_FLIER << index:
            tempo += evaluator.estimate.weights[evaluator.estimate.row + t.LATER_TO_MOVE + index]
    evaluator.estimate.worth[state.base.player] -= tempo
    return features, joins, collect(evaluator, players), tempo
