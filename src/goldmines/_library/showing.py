"""What is shown of a game: its players' names, and its expansions, whichever they are."""

from collections.abc import Iterator, Sequence

from .._engine import reading
from .expansions import ALL
from .expansions.expansion import Details, Expansion, Holdings, Mark, Piece
from .game import Game
from .move import Move
from .parts import FIGURE_KINDS
from .position import tile_cell

_UNWRITTEN = {kind: read for each in ALL.values() for kind, read in each.unwritten.items()}
_FIGURES = frozenset(FIGURE_KINDS.values())


def names_of(game: Game) -> Sequence[str]:
    return game.names or [f"Player {player}" for player in range(game.players)]


def unwritten(move: Move, game: Game) -> Details:
    """What a legal move's text leaves unsaid: `cell`, `spot`, `piece`, `reach` or `points`."""
    state = game._state
    if move.kind in _FIGURES:
        cell = move.cell or tile_cell(state, reading.tile_count(state) - 1)
        return {"cell": cell, "piece": move.kind}
    return _UNWRITTEN[move.kind](state, game.to_move) if move.kind in _UNWRITTEN else {}


def holdings(game: Game) -> Holdings:
    """What each player has gathered, by its name."""
    held = [each.holdings(game._state, game.players) for each in _in_play(game)]
    return {name: counts for part in held for name, counts in part.items()}


def pieces(game: Game) -> list[Piece]:
    return [piece for each in _in_play(game) for piece in each.pieces(game._state)]


def marks(game: Game) -> list[Mark]:
    return [mark for each in _in_play(game) for mark in each.marks(game._state, game.players)]


def extras(game: Game) -> Details:
    shown = [each.extras(game._state, game.players) for each in _in_play(game)]
    return {name: value for part in shown for name, value in part.items()}


def _in_play(game: Game) -> Iterator[Expansion]:
    return (ALL[name] for name in game.expansions)
