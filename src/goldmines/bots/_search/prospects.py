"""What an unfinished road, city or monastery promises, whoever holds it.

The figures that may follow a tile change none of this, so it is worked out once for them all.
"""

from ..._engine import codes as c
from ..._engine import scoring
from ..._engine.census import Census
from ..._engine.native import zeros
from ..._engine.state import State
from . import codes as t
from .frontier import Frontier


class Prospects:
    def __init__(self, frontier: Frontier, census: Census) -> None:
        self.frontier = frontier
        self.census = census
        self.era = 0  # It goes up whenever the tiles or the pieces on them have changed.
        self.scan = 0
        if not c.COMPILED:
            self.lying = zeros(c.MAX_TILES)
            self.magic = zeros(2)
            # For each feature
            self.known_in = zeros(c.MAX_SEGMENTS)
            self.points = zeros(c.MAX_SEGMENTS)
            self.gain = zeros(c.MAX_SEGMENTS)  # What completing it would add.
            self.nuggets = zeros(c.MAX_SEGMENTS)
            self.group = zeros(c.MAX_SEGMENTS)  # Its class: see `codes`.

    def notice_changes(self, state: State) -> None:
        differences = self.scan != self.frontier.first_visit
        self.scan = self.frontier.first_visit
        for tile in range(state.base.board.tile_count):
            differences |= self.lying[tile] != state.gold.lying[tile]
            self.lying[tile] = state.gold.lying[tile]
        for piece in range(2 if state.rules & c.WITH_MAGE else 0):
            differences |= self.magic[piece] != state.magic.segment[piece]
            self.magic[piece] = state.magic.segment[piece]
        self.era += differences

    def size_up(self, state: State, feature: int) -> None:
        if self.known_in[feature] == self.era:
            return
        self.known_in[feature] = self.era
        self.census.measure(state.base, feature)
        self.group[feature] = self.classify(state, feature)
        self.nuggets[feature] = state.gold.lying_on(self.census)
        self.points[feature] = scoring.appraise(state, self.census, c.NONE)
        self.census.imagine_complete()
        self.gain[feature] = scoring.appraise(state, self.census, c.NONE) - self.points[feature]

    def classify(self, state: State, feature: int) -> int:
        if self.census.kind >= c.KIND_MONASTERY:
            self.frontier.scan_block(state.base, feature)
            return t.CLASS_MONASTERY + min((self.frontier.cells[feature] - 1) // 2, 2)
        nearest = t.CLASS_CITY if self.census.kind == c.KIND_CITY else t.CLASS_ROAD
        return nearest + min(self.frontier.cells[feature] - 1, 2)
