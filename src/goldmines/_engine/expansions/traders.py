"""Traders and Builders: goods, the builder's extra turn and the pig."""

from .. import codes as c
from .. import tiles
from ..base_game import BaseGame
from ..census import Census
from ..ledger import Sum
from ..native import zeros

POINTS_FOR_MOST_GOODS = 10


def set_up(base: BaseGame) -> None:
    """Builders and pigs do not count for majorities."""
    base.figures.provide(c.DO_BUILDER, 1, 0)
    base.figures.provide(c.DO_PIG, 1, 0)


def objection_to_builder(base: BaseGame, segment: int) -> int:
    """The builder joins its owner's follower on an unfinished road or city."""
    kind = base.features.kind[segment]
    if kind != c.KIND_ROAD and kind != c.KIND_CITY:
        return c.WHY_WRONG_FEATURE
    if base.is_complete(segment):
        return c.WHY_FEATURE_COMPLETE
    return objection_to_joining(base, segment)


def objection_to_pig(base: BaseGame, segment: int) -> int:
    """The pig joins its owner's farmer."""
    if base.features.kind[segment] != c.KIND_FIELD:
        return c.WHY_WRONG_FEATURE
    return objection_to_joining(base, segment)


def objection_to_joining(base: BaseGame, segment: int) -> int:
    holders = base.features.holders[base.features.root[segment]]
    return c.LEGAL if holders >> base.player & 1 else c.WHY_NO_OWN_FOLLOWER


def add_terms(base: BaseGame, census: Census, player: int) -> None:
    """With their own pig in the field, each city is worth a point more to its owner."""
    if census.kind == c.KIND_FIELD and player != c.NONE:
        pig = base.figures.segment_of(player, c.DO_PIG)
        if pig != c.NONE and base.features.root[pig] == census.feature:
            census.total.add(c.TERM_PIG, census.cities, 1)


class Traders:
    def __init__(self) -> None:
        self.in_extra_turn = False  # Whether the builder has earned one since play came round.
        self.builder_extended = False
        if not c.COMPILED:
            self.goods = zeros(c.GOODS * c.MAX_PLAYERS)

    def copy_from(self, other: "Traders") -> None:
        self.in_extra_turn = other.in_extra_turn
        self.builder_extended = other.builder_extended
        self.goods[:] = other.goods

    def held_by(self, player: int, good: int) -> int:
        return self.goods[good * c.MAX_PLAYERS + player]

    def tile_placed(self, base: BaseGame) -> None:
        self.builder_extended = False
        builder = base.figures.segment_of(base.player, c.DO_BUILDER)
        if builder != c.NONE:
            feature = base.features.root[builder]
            first = base.last_tile() * c.TILE_SEGMENTS
            for segment in range(first, first + tiles.SEGMENT_COUNT[base.last_type()]):
                self.builder_extended |= base.features.root[segment] == feature

    def grant_extra_turn(self, base: BaseGame) -> bool:
        """Extending the builder's feature earns a turn, and no other until play passes on."""
        if self.in_extra_turn or not self.builder_extended:
            return False
        self.in_extra_turn = True
        base.note_extra_turn(c.NONE)
        return True

    def feature_completed(self, base: BaseGame, completed: int) -> None:
        """Whoever completes a city takes its goods, with or without a follower in it."""
        segment = completed
        while base.features.kind[completed] == c.KIND_CITY:
            marks = tiles.MARKS[base.features.face[segment]]
            for good in range(c.GOODS):
                if marks & c.MARK_WINE << good:
                    self.goods[good * c.MAX_PLAYERS + base.player] += 1
                    base.ledger.note(c.LOG_GOODS, base.player, c.TERM_WINE + good, segment)
            segment = base.features.ring[segment]
            if segment == completed:
                break

    def final_scoring(self, base: BaseGame, total: Sum) -> None:
        """The most of each kind scores, and ties each score. A kind nobody holds does not."""
        for good in range(c.GOODS):
            most = 1
            for player in range(base.players):
                most = max(most, self.held_by(player, good))
            total.clear()
            total.add(c.TERM_WINE + good, 1, POINTS_FOR_MOST_GOODS)
            for player in range(base.players):
                if self.held_by(player, good) == most:
                    base.ledger.award(player, c.FOR_GOODS, total, c.NONE)
