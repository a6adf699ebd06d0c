"""Says in words why the engine refused a move. The keys are the codes of `IllegalMove`.

Two more codes arise in the library: `unreadable` and `nothing_to_undo`.
"""

from .._engine import names
from .._engine.codes import DIE_FACES
from .errors import IllegalMove
from .expansions import ALL
from .move import Move
from .values import Phase

REASONS = {
    "game_over": "the game is over",
    "wrong_phase": "the game is in the {phase} phase",
    "not_in_bag": "no tile {tile} is left to draw",
    "cell_taken": "a tile already lies at {x},{y}",
    "not_adjacent": "a tile must touch a placed tile along a side",
    "edge_mismatch": "every side of tile {tile} must match the side it touches",
    "no_such_spot": "the tile that takes the figure has no {spot}",
    "wrong_tile": "the figure cannot go on that tile",
    "no_figure": "player {player} has no such figure in hand",
    "occupied": "that feature already holds a follower",
    "no_farmers": "this game is played without farmers",
    "wrong_feature": "that figure cannot stand on that kind of feature",
    "feature_complete": "that feature is complete",
    "no_such_follower": "no such follower stands on {spot} at {x},{y}",
    "no_such_roll": f"the die shows 1 to {DIE_FACES}",
    **{code: why for expansion in ALL.values() for code, why in expansion.refusals.items()},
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
