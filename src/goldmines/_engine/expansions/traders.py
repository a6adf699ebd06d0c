"""Traders and Builders: goods, the builder's extra turn and the pig."""

from .. import codes as c
from .. import tiles
from ..ledger import Sum
from ..native import zeros
from ..survey import Survey
from ..table import Table

POINTS_FOR_MOST_GOODS = 10


def set_up(table: Table) -> None:
    """Builders and pigs do not count for majorities."""
    table.figures.provide(c.DO_BUILDER, 1, 0)
    table.figures.provide(c.DO_PIG, 1, 0)


def objection_to_builder(table: Table, segment: int) -> int:
    """The builder joins its owner's follower on an unfinished road or city."""
    kind = table.features.kind[segment]
    if kind != c.KIND_ROAD and kind != c.KIND_CITY:
        return c.WHY_WRONG_FEATURE
    if table.is_complete(segment):
        return c.WHY_FEATURE_COMPLETE
    return objection_to_joining(table, segment)


def objection_to_pig(table: Table, segment: int) -> int:
    """The pig joins its owner's farmer."""
    if table.features.kind[segment] != c.KIND_FIELD:
        return c.WHY_WRONG_FEATURE
    return objection_to_joining(table, segment)


def objection_to_joining(table: Table, segment: int) -> int:
    holders = table.features.holders[table.features.root[segment]]
    return c.LEGAL if holders >> table.player & 1 else c.WHY_NO_OWN_FOLLOWER


def add_terms(table: Table, survey: Survey, player: int) -> None:
    """With their own pig in the field, each city is worth a point more to its owner."""
    if survey.kind == c.KIND_FIELD and player != c.NONE:
        pig = table.figures.find(player, c.DO_PIG)
        if pig != c.NONE and table.features.root[pig] == survey.feature:
            survey.total.add(c.TERM_PIG, survey.cities, 1)


class Traders:
    def __init__(self) -> None:
        self.in_extra_turn = False
        self.builder_extended = False
        if not c.COMPILED:
            self.goods = zeros(c.GOODS * c.MAX_PLAYERS)

    def load(self, other: "Traders") -> None:
        self.in_extra_turn = other.in_extra_turn
        self.builder_extended = other.builder_extended
        self.goods[:] = other.goods

    def tile_placed(self, table: Table) -> None:
        self.builder_extended = False
        builder = table.figures.find(table.player, c.DO_BUILDER)
        if builder != c.NONE:
            feature = table.features.root[builder]
            first = table.last_tile() * c.TILE_SEGMENTS
            for segment in range(first, first + tiles.SEGMENT_COUNT[table.last_kind()]):
                self.builder_extended |= table.features.root[segment] == feature

    def grant_extra_turn(self, table: Table) -> bool:
        """Extending the builder's feature earns one more turn, and never a third."""
        self.in_extra_turn = self.builder_extended and not self.in_extra_turn
        if self.in_extra_turn and table.deck.drawn < table.deck.size:
            table.ledger.note(c.LOG_EXTRA_TURN, table.player, c.NONE, c.NONE)
        return self.in_extra_turn

    def collect_goods(self, table: Table, completed: int) -> None:
        """Whoever completes a city takes its goods, with or without a follower in it."""
        segment = completed
        while True:
            marks = tiles.MARKS[table.features.face[segment]]
            for good in range(c.GOODS):
                if marks & c.MARK_WINE << good:
                    self.goods[good * c.MAX_PLAYERS + table.player] += 1
                    table.ledger.note(c.LOG_GOODS, table.player, c.TERM_WINE + good, segment)
            segment = table.features.ring[segment]
            if segment == completed:
                break

    def final_scoring(self, table: Table, total: Sum) -> None:
        """The most of each kind scores, and ties each score. A kind nobody holds does not."""
        for good in range(c.GOODS):
            most = 1
            for player in range(table.players):
                most = max(most, self.goods[good * c.MAX_PLAYERS + player])
            total.clear()
            total.add(c.TERM_WINE + good, 1, POINTS_FOR_MOST_GOODS)
            for player in range(table.players):
                if self.goods[good * c.MAX_PLAYERS + player] == most:
                    table.ledger.award(player, c.FOR_GOODS, total, c.NONE)
