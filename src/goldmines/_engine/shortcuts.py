"""Compiled short cuts for the methods of `Game` that programs call most.

A Python function's frame costs more than the engine's work for a move. Each short cut deals with
the usual call itself, and leaves any other to the method, whose name and text it takes.
"""

from functools import update_wrapper
from typing import Any

from . import codes as c
from . import driver, native
from .listing import Lister
from .state import State


class Shortcuts:
    def __init__(self, game_type: Any, move_type: Any, lister: Lister) -> None:
        self.game_type, self.move_type, self.lister = game_type, move_type, lister
        self.state_slot, self.moves_slot = game_type._state, game_type._moves
        self.code_slot = move_type._code

    def install(self) -> None:
        game_type = self.game_type
        play_in_full, playout_in_full = game_type.play, game_type.playout

        @native.binding
        def is_over(game: Any) -> bool:
            return self.state_of(game).phase == c.PHASE_OVER

        @native.binding
        def legal_moves(game: Any) -> list[Any]:
            return self.lister.legal_moves(self.state_of(game))

        @native.binding
        def play(game: Any, move: Any) -> None:
            if type(move) is not self.move_type or not self.is_played(game, move):
                play_in_full(game, move)

        @native.binding
        def playout(game: Any, seed: Any = None) -> Any:
            if type(seed) is not int or seed >> 64:
                return playout_in_full(game, seed)
            return driver.play_out(self.state_of(game), seed)

        game_type.is_over = property(update_wrapper(is_over, game_type.is_over.fget))
        game_type.legal_moves = update_wrapper(legal_moves, game_type.legal_moves)
        game_type.play = update_wrapper(play, play_in_full)
        game_type.playout = update_wrapper(playout, playout_in_full)

    def state_of(self, game: Any) -> State:
        state: State = native.read_slot(self.state_slot, game)
        return state

    def is_played(self, game: Any, move: Any) -> bool:
        code = native.read_slot(self.code_slot, move)
        asked = code
        played = driver.try_move(self.state_of(game), asked)
        if played >= 0:
            moves = native.read_slot(self.moves_slot, game)
            moves.append(code if played == asked else played)  # That spares making an `int`.
        return played >= 0
