"""Mage and Witch: two pieces that belong to nobody, and change what a road or city is worth."""

from .. import codes as c
from .. import followers, tiles
from ..base_game import BaseGame
from ..census import Census
from ..features import tile_of
from ..moves import Moves, action_of, detail_of, target_of
from ..native import zeros


def has_hat(base: BaseGame) -> bool:
    return tiles.TILE_MARKS[base.last_type()] & c.MARK_MAGIC != 0


class Magic:
    """A *piece* is MAGE or WITCH. Their actions and their entries in the log are in that order."""

    def __init__(self) -> None:
        if not c.COMPILED:
            self.segment = zeros(2)
        self.segment[c.MAGE] = c.NONE
        self.segment[c.WITCH] = c.NONE

    def copy_from(self, other: "Magic") -> None:
        self.segment[:] = other.segment

    def segment_of(self, piece: int) -> int:
        return self.segment[piece]

    def feature_of(self, base: BaseGame, piece: int) -> int:
        segment = self.segment[piece]
        return c.NONE if segment == c.NONE else base.features.root[segment]

    def are_together(self, base: BaseGame) -> bool:
        feature = self.feature_of(base, c.MAGE)
        return feature != c.NONE and feature == self.feature_of(base, c.WITCH)

    def asks(self, base: BaseGame) -> bool:
        """After the tile. A hat asks nothing if neither piece can go anywhere, on or off."""
        if not has_hat(base):
            return self.are_together(base)
        if self.segment[c.MAGE] != c.NONE or self.segment[c.WITCH] != c.NONE:
            return True
        return self.has_a_place(base)

    def objection_to_place(self, base: BaseGame, segment: int) -> int:
        feature = base.features.root[segment]
        if base.features.kind[feature] > c.KIND_CITY:
            return c.WHY_WRONG_FEATURE
        if not base.features.open_ends[feature]:
            return c.WHY_FEATURE_COMPLETE
        if feature == self.feature_of(base, c.MAGE) or feature == self.feature_of(base, c.WITCH):
            return c.WHY_MAGIC_THERE
        return c.LEGAL

    def has_a_place(self, base: BaseGame) -> bool:
        for tile in range(base.board.tile_count):
            for segment in range(tile * c.TILE_SEGMENTS, base.end_of_segments(tile)):
                if self.objection_to_place(base, segment) == c.LEGAL:
                    return True
        return False

    def list_moves(self, base: BaseGame, moves: Moves) -> None:
        for tile in range(base.board.tile_count):
            key = base.board.key_of_tile(tile)
            for segment in range(tile * c.TILE_SEGMENTS, base.end_of_segments(tile)):
                if self.objection_to_place(base, segment) == c.LEGAL:
                    moves.add(c.DO_MAGE, key, followers.spot_of(base, segment))
                    moves.add(c.DO_WITCH, key, followers.spot_of(base, segment))
        if not moves.count:
            for piece in range(2):
                moves.add_if(self.segment[piece] != c.NONE, c.DO_DISMISS, 0, piece)

    def objection(self, base: BaseGame, action: int, target: int, detail: int) -> int:
        if action == c.DO_DISMISS:
            if self.segment[detail] == c.NONE:
                return c.WHY_NOT_ON_BOARD
            return c.WHY_MAGIC_HAS_A_PLACE if self.has_a_place(base) else c.LEGAL
        if action != c.DO_MAGE and action != c.DO_WITCH:
            return c.WHY_WRONG_PHASE
        if base.board.tile_at(target) == c.NONE:
            return c.WHY_WRONG_TILE
        segment = base.segment_named(target, detail)
        return c.WHY_NO_SUCH_SPOT if segment == c.NONE else self.objection_to_place(base, segment)

    def play(self, base: BaseGame, action: int, target: int, detail: int) -> None:
        if action == c.DO_DISMISS:
            self.take_off(base, detail, base.player, c.CAUSE_DISMISSED)
        else:
            self.put(base, action - c.DO_MAGE, base.segment_named(target, detail))

    def put(self, base: BaseGame, piece: int, segment: int) -> None:
        self.segment[piece] = segment
        base.ledger.note(c.LOG_MAGE + piece, base.player, c.CAUSE_PUT, segment)

    def quick_choice(self, base: BaseGame, census: Census, moves: Moves) -> int:
        """The mage on the player's largest feature, or the witch on a rival's."""
        best = moves.move[0]
        most = -c.MAX_SEGMENTS
        for index in range(moves.count if action_of(best) != c.DO_DISMISS else 0):
            move = moves.move[index]
            segment = base.segment_named(target_of(move), detail_of(move))
            if base.features.root[segment] == segment:
                gain = 0
                if base.features.holders[segment]:
                    census.measure(base, segment)
                    gain = census.size if census.owners >> base.player & 1 else -census.size
                if action_of(move) == c.DO_WITCH:
                    gain = -gain
                if gain > most:
                    best = move
                    most = gain
        return best

    def take_off(self, base: BaseGame, piece: int, player: int, cause: int) -> None:
        base.ledger.note(c.LOG_MAGE + piece, player, cause, self.segment[piece])
        self.segment[piece] = c.NONE

    def leave_completed(self, base: BaseGame) -> None:
        for piece in range(2):
            if self.segment[piece] != c.NONE and base.is_complete(self.segment[piece]):
                self.take_off(base, piece, c.NONE, c.CAUSE_COMPLETED)

    def be_eaten_on(self, base: BaseGame, tile: int) -> None:
        for piece in range(2):
            if self.segment[piece] != c.NONE and tile_of(self.segment[piece]) == tile:
                self.take_off(base, piece, c.NONE, c.CAUSE_EATEN)

    def add_terms(self, base: BaseGame, census: Census) -> None:
        """They come last: the witch halves all the rest, and rounds up."""
        if census.feature == self.feature_of(base, c.MAGE):
            census.total.add(c.TERM_MAGE, census.size, 1)
        if census.feature == self.feature_of(base, c.WITCH):
            census.total.add(c.TERM_WITCH, census.total.points // 2, -1)
