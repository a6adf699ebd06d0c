"""Chance in an opened record that was played with manual draw, where nothing is dealt beforehand.

The table makes those moves itself, so it never waits for one, and nobody can choose it.
"""

from collections.abc import Sequence

from goldmines import Game, Move
from goldmines.bots import create


def settle_chance(game: Game, owed: Sequence[str] = ()) -> tuple[str, ...]:
    """Plays on until a player decides: what is `owed`, or else by the odds. Returns the rest."""
    left = list(owed)
    while game.is_chance:
        outcomes = game.legal_moves()
        if again := next((move for move in left if Move.parse(move) in outcomes), None):
            left.remove(again)
        game.play(again or create("random").choose(game))  # A bot picks as chance would.
    return tuple(left)


def chance_since(earlier: Game, game: Game) -> tuple[str, ...]:
    """The rolls, which come again after an undo. Tiles and messages are drawn afresh."""
    return tuple(str(move) for move in game.moves[len(earlier.moves) :] if move.kind == "roll")
