"""Says in words why the engine refused a move. The keys are the codes of `IllegalMove`.

Two more codes arise in the library: `unreadable` and `nothing_to_undo`.
"""

from .._engine import names
from .errors import IllegalMove
from .move import Move
from .values import Phase

REASONS = {
    "game_over": "the game is over",
    "wrong_phase": "the game is in the {phase} phase",
    "not_in_bag": "no tile {tile} is left to draw",
    "river_first": "the river's tiles are drawn first, and the lake last of them",
    "cell_taken": "a tile already lies at {x},{y}",
    "not_adjacent": "a tile must touch a placed tile along a side",
    "edge_mismatch": "every side of tile {tile} must match the side it touches",
    "river_not_continued": "a river tile must continue the river",
    "river_u_turn": "the river may not bend the same way twice running",
    "not_a_neighbour": "the second nugget goes on a placed tile next to the gold tile",
    "no_such_spot": "the tile just placed has no {spot}",
    "no_figure": "player {player} has no such figure in hand",
    "occupied": "that feature already holds a follower",
    "no_farmers": "this game is played without farmers",
    "wrong_feature": "that figure cannot stand on that kind of feature",
    "no_abbot_out": "player {player} has no abbot on the board",
    "feature_complete": "this turn's tile completes that feature",
    "no_own_follower": "that feature holds no follower of player {player}",
    "no_claim": "player {player} has no claim on a nugget at {x},{y}",
}
_CODES = names.by_code("WHY_")


def refusal(objection: int, move: Move, phase: Phase, player: int, tile: str | None) -> IllegalMove:
    code = _CODES[objection]
    x, y = move.cell or (None, None)
    details = {
        "move": str(move),
        "phase": phase.value,
        "player": player,
        "tile": move.tile or tile,
        "spot": move.spot,
        "x": x,
        "y": y,
    }
    params = {name: value for name, value in details.items() if value is not None}
    return IllegalMove(f"cannot play '{move}': {REASONS[code].format(**params)}", code, params)
