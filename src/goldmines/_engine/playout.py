"""Plays a game to its end with uniformly random moves."""

from . import chance, choices, guessing, native, tiles, turn
from . import codes as c
from .base_game import BaseGame
from .expansions import dragon
from .moves import Moves
from .rng import Rng
from .state import State


def guess_placement(state: State, tile_type: int, rng: Rng) -> int:
    """Guessing mostly spares both listing the placements and asking if there is one.

    Every distinct placement of a tile has the same number of equivalent rotations, so each is
    as likely as the next.
    """
    if not choices.only_edges_matter(state, tile_type):
        return c.NONE
    return state.base.board.guess_match(tile_type, rng)


def draw_and_place(state: State, rng: Rng) -> None:
    tile_type = state.base.deck.order[state.base.deck.drawn]
    guess = guess_placement(state, tile_type, rng)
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
    elif state.rules & c.BEYOND_PLAIN_TURNS:
        play_by_listing(state, rng, moves)
    else:
        play_plainly(state, rng, moves)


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


def play_plainly(state: State, rng: Rng, moves: Moves) -> None:
    while state.phase != c.PHASE_OVER:
        if state.phase == c.PHASE_DRAW:
            play_plain_turns(state, state.base, rng)
        else:
            turn.make_move(state, any_listed(state, rng, moves))


def play_plain_turns(state: State, base: BaseGame, rng: Rng) -> None:
    """A *plain* turn is a tile, its gold and a follower. `turn` takes over where there is more."""
    while True:
        tile_type = base.deck.order[base.deck.drawn]
        guess = guess_placement(state, tile_type, rng)
        if native.rarely(guess == c.NONE):
            turn.draw(state, tile_type)
            return
        state.tile, state.last_player = base.deck.draw(), base.player
        base.lay_tile(guess >> 2, tile_type * 4 + (guess & 3))
        if tiles.TILE_MARKS[tile_type] & c.MARK_GOLD and state.gold.asks(base, c.PHASE_GOLD):
            guessing.lay_nugget(state, rng)
        if base.figures.in_hand[base.player]:
            guessing.place_follower_or_pass(state, rng)
        if base.features.closed_count or not base.has_undrawn():
            turn.carry_on(state, c.STEP_FIGURE + 1)
            return
        base.player = base.after(base.player)


def any_listed(state: State, rng: Rng, moves: Moves) -> int:
    choices.list_moves(state, moves)
    return moves.move[rng.quickly_below(moves.count)]
