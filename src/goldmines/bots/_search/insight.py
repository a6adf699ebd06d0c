"""What the coach asks of the search beyond a move: a position's worth, item by item."""

from ..._engine import codes as c
from ..._engine.state import State
from . import codes as t
from .judge import Judge

Worths = list[float]


def draw_by_hand(state: State) -> None:
    """From now on a turn stops before the next tile is known."""
    state.rules |= c.MANUAL_DRAW


def put_back(state: State) -> None:
    """Return the tile in hand to the undrawn ones, in a state that draws by hand."""
    state.table.deck.drawn -= 1
    state.tile = c.NONE
    state.phase = c.PHASE_DRAW


def collect(judge: Judge, players: int) -> Worths:
    """What the judge has added up for each player. It then starts again from nothing."""
    worths = [judge.worth[player] for player in range(players)]
    for player in range(players):
        judge.worth[player] = 0.0
    return worths


def itemise(
    judge: Judge, state: State
) -> tuple[dict[int, Worths], dict[tuple[int, int], tuple[int, Worths]], Worths, float]:
    """The parts of the judge's estimate between two turns, without the points already scored.

    They are: each held feature; each pair of them that one tile could join, with how many tiles
    would; what is in hand; and being the next to move.
    """
    players = state.table.players
    judge.count_tiles(state)
    judge.frontier.scan(state.table)
    judge.gather_figures(state)
    collect(judge, players)
    features = {}
    for slot in range(judge.slots):
        judge.weigh_feature(state, slot)
        features[judge.feature[slot]] = collect(judge, players)
    joins = {}
    for join in range(judge.frontier.join_count):
        pair = judge.frontier.join_first[join], judge.frontier.join_second[join]
        if pair[0] in features and pair[1] in features:
            judge.weigh_join(state, join)
            joins[pair] = judge.frontier.join_tiles[join], collect(judge, players)
    judge.weigh_holdings(state)
    tempo = judge.weights[judge.row + t.TO_MOVE]
    judge.worth[state.table.player] -= tempo
    return features, joins, collect(judge, players), tempo
