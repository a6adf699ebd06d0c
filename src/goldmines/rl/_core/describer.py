"""Writes the columns that describe a feature, from one player's side."""

from typing import Any

from ..._engine import codes as c
from ..._engine import scoring, tiles
from ..._engine.census import Census
from ..._engine.native import zeros
from ..._engine.state import State
from . import codes as t
from .lookahead import Lookahead

Table = tuple[int, tuple[str, ...], int]
"""Its rows, its columns, and the actions in each row."""


class Describer:
    def __init__(self, ahead: Lookahead) -> None:
        self.observer = 0
        self.census = Census()
        self.ahead = ahead
        if not c.COMPILED:
            self.seat = zeros(c.MAX_PLAYERS)  # How far each player sits after the observer.

    def take_side(self, observer: int, players: int) -> None:
        self.observer = observer
        for player in range(players):
            self.seat[player] = player - observer + players * (player < observer)

    def write_spots(self, state: State, tile: int, start: int, out: Any) -> None:
        """A row for each spot of a placed tile."""
        first = tile * c.TILE_SEGMENTS
        count = tiles.SEGMENT_COUNT[state.base.board.tile_shape[tile] >> 2]
        for segment in range(first, first + count):
            at = start + tiles.SPOT[state.base.features.face[segment]] * t.WIDTH_OF_FEATURE
            self.write_feature(state, state.base.features.root[segment], at, out)

    def write_once(self, state: State, segment: int, at: int, out: Any) -> None:
        """A segment's feature, in a row that an earlier move may have filled."""
        if not out[at + t.FEATURE_KIND]:
            self.write_feature(state, state.base.features.root[segment], at, out)

    def write_feature(self, state: State, feature: int, at: int, out: Any) -> None:
        self.ahead.fetch_more()
        self.census.measure(state.base, feature)
        out[at + t.FEATURE_KIND] = self.census.kind + 1
        out[at + t.FEATURE_POINTS] = scoring.appraise(state, self.census, c.NONE)
        if self.census.kind >= c.KIND_MONASTERY:
            out[at + t.FEATURE_OPEN_ENDS] = c.BLOCK - self.census.size
        elif self.census.kind != c.KIND_FIELD:
            out[at + t.FEATURE_OPEN_ENDS] = state.base.features.open_ends[feature]
        out[at + t.FEATURE_NUGGETS] = state.gold.lying_on(self.census)
        self.write_owners(self.census.owners, at + t.FEATURE_OWN, out)

    def write_owners(self, owners: int, at: int, out: Any) -> None:
        """The columns `own` and `rival`."""
        out[at] |= owners >> self.observer & 1
        out[at + 1] |= owners & ~(1 << self.observer) != 0
