"""Plays a game to its end with uniformly random moves."""

from . import choices, turn
from . import codes as c
from .moves import Moves, packed
from .rng import Rng
from .state import State


def draw_and_place(state: State, rng: Rng) -> None:
    """Place the next tile by guessing, which mostly spares both listing and asking if it fits.

    Every distinct placement of a tile has the same number of equivalent rotations, so each is
    as likely as the next.
    """
    kind = state.table.deck.order[state.table.deck.drawn]
    guess = c.NONE
    if choices.only_edges_matter(state, kind):
        guess = state.table.board.guess_match(kind, rng)
    if guess == c.NONE:
        turn.play(state, packed(c.DO_DRAW, kind, 0))
    else:
        state.tile = state.table.deck.draw()
        turn.place_tile(state, guess >> 2, guess & 3)


def play_out(state: State, rng: Rng, moves: Moves) -> None:
    """Reshuffle the undrawn tiles, and play on."""
    state.table.deck.shuffle_quickly(rng)
    state.rules |= c.MANUAL_DRAW
    while state.phase != c.PHASE_OVER:
        if state.phase == c.PHASE_DRAW:
            draw_and_place(state, rng)
        if state.phase == c.PHASE_FIGURE and choices.must_pass(state):
            turn.score_turn(state)
        elif state.phase != c.PHASE_DRAW and state.phase != c.PHASE_OVER:
            choices.list_moves(state, moves)
            turn.play(state, moves.move[rng.quickly_below(moves.count)])
