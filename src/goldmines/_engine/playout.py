"""Plays a game to its end with uniformly random moves."""

from . import chance, choices, guessing, turn
from . import codes as c
from .expansions import dragon
from .moves import Moves
from .rng import Rng
from .state import State


def draw_and_place(state: State, rng: Rng) -> None:
    """Place the next tile by guessing, which mostly spares both listing and asking if it fits.

    Every distinct placement of a tile has the same number of equivalent rotations, so each is
    as likely as the next.
    """
    tile_type = state.base.deck.order[state.base.deck.drawn]
    guess = c.NONE
    if choices.only_edges_matter(state, tile_type):
        guess = state.base.board.guess_match(tile_type, rng)
    if guess == c.NONE:
        turn.draw(state, tile_type)
    else:
        state.tile = state.base.deck.draw()
        turn.place_tile(state, guess >> 2, guess & 3)


def play_out(state: State, rng: Rng, moves: Moves) -> None:
    """Reshuffle the undrawn tiles, and play on. Rolls and unseen messages are moves like others."""
    state.base.deck.shuffle_quickly(rng)
    if chance.holds_back_dragons(state):
        dragon.hold_back_quickly(state.base.deck, rng)
    if state.rules & (c.WITH_DRAGON | c.WITH_MAGE):
        play_by_guessing(state, rng, moves)
    else:
        play_by_listing(state, rng, moves)


def play_by_guessing(state: State, rng: Rng, moves: Moves) -> None:
    """The later expansions ask often, and offer moves all over the board."""
    while state.phase != c.PHASE_OVER:
        if state.phase == c.PHASE_DRAW:
            draw_and_place(state, rng)
        if state.phase == c.PHASE_FIGURE and state.rules & c.WITH_DRAGON:
            guessing.decide_on_figure(state, rng, moves)
            turn.carry_on(state, c.STEP_FIGURE + 1)
        elif guessing.make_rarer_move(state, rng):
            turn.carry_on(state, state.step)
        elif not turn.is_between_turns(state):
            turn.make_move(state, any_listed(state, rng, moves))


def play_by_listing(state: State, rng: Rng, moves: Moves) -> None:
    while state.phase != c.PHASE_OVER:
        if state.phase == c.PHASE_DRAW:
            draw_and_place(state, rng)
        if state.phase == c.PHASE_FIGURE and choices.must_pass(state):
            turn.carry_on(state, c.STEP_FIGURE + 1)
        elif not turn.is_between_turns(state):
            turn.make_move(state, any_listed(state, rng, moves))


def any_listed(state: State, rng: Rng, moves: Moves) -> int:
    choices.list_moves(state, moves)
    return moves.move[rng.quickly_below(moves.count)]
