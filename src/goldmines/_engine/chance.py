"""The decisions that are nobody's: the tile drawn, the die's face and the message turned up.

Each is a phase with moves, like a player's. With manual draw the caller makes the move. Otherwise
`turn.play` makes the one that was dealt.
"""

from . import codes as c
from . import tiles
from .base_game import BaseGame
from .expansions import dragon
from .moves import Moves, action_of, packed, target_of
from .rng import Rng
from .state import State


def holds_back_dragons(state: State) -> bool:
    """Whether a shuffle must put no dragon tile before a volcano. One in hand is soon enough."""
    if not state.rules & c.WITH_DRAGON or state.base.barred_tile != c.NONE:
        return False
    return state.tile == c.NONE or not dragon.shows(state.tile, c.MARK_VOLCANO)


def objection_to_draw(base: BaseGame, tile_type: int) -> int:
    """A draw names a tile of the first pile that has any left."""
    if base.deck.find(tile_type) == c.NONE:
        return c.WHY_NOT_IN_BAG
    if tiles.PILE[tile_type] != tiles.PILE[base.deck.order[base.deck.drawn]]:
        return c.WHY_RIVER_FIRST
    return dragon.objection_to_draw(base, tile_type)


def objection(state: State, action: int, target: int, detail: int) -> int:
    if state.phase == c.PHASE_DRAW and action == c.DO_DRAW:
        return objection_to_draw(state.base, target)
    if state.phase == c.PHASE_ROLL and action == c.DO_ROLL:
        return c.LEGAL if 1 <= detail <= c.DIE_FACES else c.WHY_NO_SUCH_ROLL
    if state.phase == c.PHASE_REVEAL and action == c.DO_REVEAL:
        return c.LEGAL if state.messages.may_be_next(detail) else c.WHY_MESSAGE_NOT_NEXT
    return c.WHY_WRONG_PHASE


def list_moves(state: State, moves: Moves) -> None:
    if state.phase == c.PHASE_DRAW:
        for tile_type in range(c.MAX_TYPES):
            if objection_to_draw(state.base, tile_type) == c.LEGAL:
                moves.add(c.DO_DRAW, tile_type, 0)
    elif state.phase == c.PHASE_ROLL:
        for face in range(1, c.DIE_FACES + 1):
            moves.add(c.DO_ROLL, 0, face)
    else:
        for message in range(c.MESSAGES):
            moves.add_if(state.messages.may_be_next(message), c.DO_REVEAL, 0, message)


def dealt_move(state: State) -> int:
    if state.phase == c.PHASE_DRAW:
        return packed(c.DO_DRAW, state.base.deck.order[state.base.deck.drawn], 0)
    if state.phase == c.PHASE_ROLL:
        return packed(c.DO_ROLL, 0, state.base.dice.rolls[state.base.dice.rolled])
    return packed(c.DO_REVEAL, 0, state.messages.on_top())


def weight(base: BaseGame, move: int) -> int:
    """A move is as likely as its share of the weights of all that are legal."""
    if action_of(move) != c.DO_DRAW:
        return 1
    copies = 0
    for position in range(base.deck.drawn, base.deck.size):
        copies += base.deck.order[position] == target_of(move)
    return copies


def total_weight(base: BaseGame, moves: Moves) -> int:
    total = 0
    for index in range(moves.count):
        total += weight(base, moves.move[index])
    return total


def pick(base: BaseGame, moves: Moves, rng: Rng) -> int:
    """One of the legal moves, by the odds."""
    ticket = rng.below(total_weight(base, moves))
    index = 0
    while ticket >= weight(base, moves.move[index]):
        ticket -= weight(base, moves.move[index])
        index += 1
    return moves.move[index]
