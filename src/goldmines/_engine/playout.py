"""Plays a game to its end with uniformly random moves."""

from . import choices, turn
from . import codes as c
from .moves import Moves
from .rng import Rng
from .state import State

# About one guess in five fits, so listing every placement is rarely worth its cost.
GUESSES = 48


def guess_placement(state: State, rng: Rng) -> bool:
    """Try random cells and rotations, and play the first that fits.

    Every distinct placement of a tile has the same number of equivalent rotations, so each is
    as likely as the next.
    """
    if choices.only_edges_matter(state, state.tile):
        for _ in range(GUESSES):
            guess = rng.below(4 * state.table.board.open_count)
            if state.table.board.matches(guess >> 2, state.tile * 4 + (guess & 3)):
                turn.place_tile(state, guess >> 2, guess & 3)
                return True
    return False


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
