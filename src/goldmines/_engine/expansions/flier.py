"""The Flier: a follower flies as far as the die says, and lands on an unfinished feature."""

from .. import codes as c
from .. import keys, tiles
from ..base_game import BaseGame
from ..features import tile_of
from ..moves import Moves
from . import abbot


def has_machine(base: BaseGame) -> bool:
    return tiles.TILE_MARKS[base.last_type()] & c.MARK_FLIER != 0


def heading(shape: int) -> int:
    """What one cell's flight adds to a key. Unturned, a machine points west or north-west."""
    side = (c.WEST + shape) & 3
    step = keys.beside(0, side)
    if tiles.TILE_MARKS[shape >> 2] & c.MARK_DIAGONAL:
        return keys.beside(step, (side + 1) & 3)
    return step


def key_ahead(base: BaseGame, cells: int) -> int:
    """Where the machine of the tile just placed goes, over tiles and gaps alike."""
    tile = base.last_tile()
    return base.board.key_of_tile(tile) + cells * heading(base.board.tile_shape[tile])


def objection_to_flying(base: BaseGame, figure: int) -> int:
    """Any follower in hand may fly, even with no hope of landing."""
    if not has_machine(base):
        return c.WHY_NO_MACHINE
    if not base.figures.in_hand[base.player] >> figure & 1:
        return c.WHY_NO_FIGURE
    is_follower = base.figures.strength[figure] > 0  # It counts for a majority.
    return c.LEGAL if is_follower else c.WHY_CANNOT_FLY


def objection_to_landing(base: BaseGame, figure: int, segment: int) -> int:
    """It may be occupied, but it is unfinished and no field. A garden is for the abbot alone."""
    if tile_of(segment) == base.barred_tile:
        return c.WHY_DRAGON_THERE
    kind = base.features.kind[segment]
    if figure == c.DO_ABBOT:
        if abbot.objection(base, segment) != c.LEGAL:
            return c.WHY_WRONG_FEATURE
    elif kind == c.KIND_FIELD or kind == c.KIND_GARDEN:
        return c.WHY_WRONG_FEATURE
    return c.WHY_FEATURE_COMPLETE if base.is_complete(segment) else c.LEGAL


class Flier:
    def __init__(self) -> None:
        self.figure = c.NONE  # The kind that is in the air. It counts as in hand until it lands.

    def copy_from(self, other: "Flier") -> None:
        self.figure = other.figure

    def asks(self, base: BaseGame, phase: int) -> bool:
        """With no tile where the flight ends, or nowhere to land on it, the flier stays in hand."""
        if self.figure != c.NONE and phase == c.PHASE_LAND:
            base.ledger.note(c.LOG_ROLL, base.player, base.dice.last_roll(), base.last_tile())
            if not self.landings(base):
                self.figure = c.NONE
        return self.figure != c.NONE

    def landings(self, base: BaseGame) -> int:
        """A bit for each segment of the tile where the flight ends that can take the flier."""
        tile = base.board.tile_at(key_ahead(base, base.dice.last_roll()))
        found = 0
        if tile != c.NONE:
            for index in range(tiles.SEGMENT_COUNT[base.board.tile_shape[tile] >> 2]):
                segment = tile * c.TILE_SEGMENTS + index
                found |= (objection_to_landing(base, self.figure, segment) == c.LEGAL) << index
        return found

    def list_moves(self, base: BaseGame, phase: int, moves: Moves) -> None:
        if phase == c.PHASE_LAND:
            key = key_ahead(base, base.dice.last_roll())
            first = base.board.tile_at(key) * c.TILE_SEGMENTS
            landings = self.landings(base)
            for index in range(c.TILE_SEGMENTS):
                if landings >> index & 1:
                    moves.add(self.figure, key, tiles.SPOT[base.features.face[first + index]])
        elif has_machine(base):
            for figure in range(c.FIRST_FIGURE, c.LAST_FIGURE + 1):
                if objection_to_flying(base, figure) == c.LEGAL:
                    moves.add(c.DO_FLY, 0, figure)

    def objection(self, base: BaseGame, phase: int, action: int, target: int, detail: int) -> int:
        if phase == c.PHASE_FIGURE:
            return objection_to_flying(base, detail)
        if not c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
            return c.WHY_WRONG_PHASE
        if action != self.figure:
            return c.WHY_NOT_THE_FLIER
        if target != key_ahead(base, base.dice.last_roll()):
            return c.WHY_WRONG_TILE
        segment = base.segment_named(target, detail)
        if segment == c.NONE:
            return c.WHY_NO_SUCH_SPOT
        return objection_to_landing(base, action, segment)

    def play(self, base: BaseGame, action: int, target: int, detail: int) -> None:
        if action == c.DO_FLY:
            self.figure = detail
        else:
            base.put_figure(base.player, action, base.segment_named(target, detail))
            self.figure = c.NONE
