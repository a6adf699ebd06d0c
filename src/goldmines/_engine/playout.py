"""Plays a game to its end with uniformly random moves."""

from . import choices, turn
from . import codes as c
from .moves import Moves
from .rng import Rng
from .state import State


def guess_placement(state: State, rng: Rng) -> bool:
    """Place the tile at random without listing its placements, if that can be done.

    Every distinct placement of a tile has the same number of equivalent rotations, so each is
    as likely as the next.
    """
    if not choices.only_edges_matter(state, state.tile):
        return False
    guess = state.table.board.guess_match(state.tile, rng)
    if guess != c.NONE:
        turn.place_tile(state, guess >> 2, guess & 3)
    return guess != c.NONE


def play_out(state: State, rng: Rng, moves: Moves) -> None:
    """Reshuffle the undrawn tiles, and play on."""
    state.table.deck.shuffle(rng)
    state.rules &= ~c.MANUAL_DRAW
    if state.phase == c.PHASE_DRAW:
        turn.draw(state)
    while state.phase != c.PHASE_OVER:
        if state.phase == c.PHASE_TILE and guess_placement(state, rng):
            continue
        choices.list_moves(state, moves)
        turn.play(state, moves.move[rng.below(moves.count) if moves.count > 1 else 0])
