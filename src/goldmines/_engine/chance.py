"""The decisions that are nobody's: which tile is drawn, and what the die shows.

Each is a phase with moves, like a player's. With manual draw the caller makes the move. Otherwise
`turn.play` makes the one that was dealt.
"""

from . import codes as c
from . import tiles
from .base_game import BaseGame
from .moves import Moves, action_of, packed, target_of
from .rng import Rng


def objection_to_draw(base: BaseGame, tile_type: int) -> int:
    """A draw names a tile of the first pile that has any left."""
    if base.deck.find(tile_type) == c.NONE:
        return c.WHY_NOT_IN_BAG
    top = base.deck.order[base.deck.drawn]
    return c.LEGAL if tiles.PILE[tile_type] == tiles.PILE[top] else c.WHY_RIVER_FIRST


def objection(base: BaseGame, phase: int, action: int, target: int, detail: int) -> int:
    if phase == c.PHASE_DRAW and action == c.DO_DRAW:
        return objection_to_draw(base, target)
    if phase == c.PHASE_ROLL and action == c.DO_ROLL:
        return c.LEGAL if 1 <= detail <= c.DIE_FACES else c.WHY_NO_SUCH_ROLL
    return c.WHY_WRONG_PHASE


def list_moves(base: BaseGame, phase: int, moves: Moves) -> None:
    if phase == c.PHASE_DRAW:
        for tile_type in range(c.MAX_TYPES):
            if objection_to_draw(base, tile_type) == c.LEGAL:
                moves.add(c.DO_DRAW, tile_type, 0)
    else:
        for face in range(1, c.DIE_FACES + 1):
            moves.add(c.DO_ROLL, 0, face)


def dealt_move(base: BaseGame, phase: int) -> int:
    if phase == c.PHASE_DRAW:
        return packed(c.DO_DRAW, base.deck.order[base.deck.drawn], 0)
    return packed(c.DO_ROLL, 0, base.dice.rolls[base.dice.rolled])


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
