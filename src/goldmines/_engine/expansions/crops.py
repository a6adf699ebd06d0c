"""Crop Circles: round the table, everyone may add a follower, or everyone must remove one."""

from .. import codes as c
from .. import followers, tiles
from ..base_game import BaseGame
from ..census import Census
from ..moves import Moves, detail_of, packed, target_of
from ..native import zeros


def circle_on(tile_type: int) -> int:
    """The kind of feature that a tile's circle is for, or NONE."""
    marks = tiles.TILE_MARKS[tile_type]
    if marks & c.MARK_CLUB:
        return c.KIND_ROAD
    if marks & c.MARK_SHIELD:
        return c.KIND_CITY
    return c.KIND_FIELD if marks & c.MARK_PITCHFORK else c.NONE


def is_concerned(base: BaseGame, figure: int, player: int) -> bool:
    """Whether it is the player's follower, on the circle's kind of feature."""
    ground = followers.ground_of(base, figure)
    return followers.belongs_to(base, figure, player) & (ground == circle_on(base.last_type()))


class Crops:
    def __init__(self) -> None:
        self.phase = c.PHASE_ADD  # Or PHASE_REMOVE, as was chosen.
        self.actor = 0
        self.players_left = 0  # The actor is among them.
        self.count = 0
        if not c.COMPILED:
            self.concerned = zeros(c.SUPPLY_SLOTS)  # The actor's followers on that kind of feature.

    def copy_from(self, other: "Crops") -> None:
        self.phase = other.phase
        self.actor = other.actor
        self.players_left = other.players_left
        self.count = other.count
        self.concerned[:] = other.concerned

    def asks(self, base: BaseGame) -> bool:
        """After the choice. A player who cannot act is skipped."""
        while self.players_left and not self.can_act(base):
            self.pass_on(base)
        return self.players_left != 0

    def pass_on(self, base: BaseGame) -> None:
        self.actor = base.after(self.actor)
        self.players_left -= 1

    def holds(self, base: BaseGame, kind: int) -> bool:
        return base.figures.in_hand[self.actor] >> kind & 1 != 0

    def can_act(self, base: BaseGame) -> bool:
        """It lists those concerned."""
        if self.phase == c.PHASE_ADD and not (
            self.holds(base, c.DO_FOLLOWER) or self.holds(base, c.DO_BIG)
        ):
            return False
        self.count = 0
        for figure in range(base.figures.count):
            self.concerned[self.count] = figure
            self.count += is_concerned(base, figure, self.actor)
        return self.count != 0

    def list_moves(self, base: BaseGame, phase: int, moves: Moves) -> None:
        if phase == c.PHASE_CROP:
            moves.add(c.DO_CROP, 0, c.CROP_ADD)
            moves.add(c.DO_CROP, 0, c.CROP_REMOVE)
            return
        for index in range(self.count):
            if phase == c.PHASE_ADD:
                self.list_additions(base, base.figures.segment[self.concerned[index]], moves)
            else:
                followers.offer(base, c.DO_REMOVE, self.concerned[index], moves)
        if phase == c.PHASE_ADD:
            moves.add(c.DO_PASS, 0, 0)

    def list_additions(self, base: BaseGame, segment: int, moves: Moves) -> None:
        key, spot = followers.key_of(base, segment), followers.spot_of(base, segment)
        for kind in range(c.DO_FOLLOWER, c.DO_BIG + 1):
            if self.holds(base, kind):
                moves.add_once(packed(kind, key, spot))

    def objection(self, base: BaseGame, phase: int, action: int, target: int, detail: int) -> int:
        if phase == c.PHASE_CROP:
            return c.LEGAL if action == c.DO_CROP else c.WHY_WRONG_PHASE
        if phase == c.PHASE_ADD:
            return self.objection_to_adding(base, action, target, detail)
        if action != c.DO_REMOVE:
            return c.WHY_WRONG_PHASE
        figure = followers.named(base, self.actor, target, detail)
        if figure == c.NONE:
            return c.WHY_NO_SUCH_FOLLOWER
        return c.LEGAL if is_concerned(base, figure, self.actor) else c.WHY_OTHER_CIRCLE

    def objection_to_adding(self, base: BaseGame, action: int, target: int, spot: int) -> int:
        if action == c.DO_PASS:
            return c.LEGAL
        if not c.FIRST_FIGURE <= action <= c.LAST_FIGURE:
            return c.WHY_WRONG_PHASE
        if action > c.DO_BIG:
            return c.WHY_CANNOT_BE_ADDED
        if not self.holds(base, action):
            return c.WHY_NO_FIGURE
        if target == c.THIS_TILE or base.board.tile_at(target) == c.NONE:
            return c.WHY_WRONG_TILE
        segment = base.segment_named(target, spot)
        if segment == c.NONE:
            return c.WHY_NO_SUCH_SPOT
        if base.features.kind[segment] != circle_on(base.last_type()):
            return c.WHY_OTHER_CIRCLE
        for figure in range(base.figures.count):
            if base.figures.segment[figure] == segment and is_concerned(base, figure, self.actor):
                return c.LEGAL
        return c.WHY_NOBODY_TO_JOIN

    def play(self, base: BaseGame, action: int, target: int, detail: int) -> None:
        if action == c.DO_CROP:
            base.ledger.note(c.LOG_CROP, base.player, detail, base.last_tile())
            self.phase = c.PHASE_ADD if detail == c.CROP_ADD else c.PHASE_REMOVE
            self.actor = base.after(base.player)
            self.players_left = base.players
            return
        if action == c.DO_REMOVE:
            followers.send_back(base, followers.named(base, self.actor, target, detail))
        elif action != c.DO_PASS:
            base.put_figure(self.actor, action, base.segment_named(target, detail))
        self.pass_on(base)

    def quick_removal(self, base: BaseGame, census: Census, moves: Moves) -> int:
        """The follower on the smallest feature, or on one where it has no majority."""
        best = c.NONE
        least = c.MAX_SEGMENTS
        for index in range(moves.count):
            move = moves.move[index]
            figure = followers.named(base, self.actor, target_of(move), detail_of(move))
            census.measure(base, followers.feature_of(base, figure))
            loss = (census.size + census.cities) * (census.owners >> self.actor & 1)
            if loss < least:
                best = move
                least = loss
        return best
