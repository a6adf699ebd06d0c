"""What an unfinished road, city or monastery promises, whoever holds it.

The figures that may follow a tile change none of this, so it is worked out once for them all.
"""

from ..._engine import codes as c
from ..._engine import scoring
from ..._engine.native import zeros
from ..._engine.state import State
from ..._engine.survey import Survey
from . import codes as t
from .frontier import Frontier


class Prospects:
    def __init__(self, frontier: Frontier, survey: Survey) -> None:
        self.frontier = frontier
        self.survey = survey
        self.era = 0  # It goes up whenever the tiles or the nuggets on them have changed.
        self.scan = 0
        if not c.COMPILED:
            self.lying = zeros(c.MAX_TILES)
            # For each feature
            self.known_in = zeros(c.MAX_SEGMENTS)
            self.points = zeros(c.MAX_SEGMENTS)
            self.gain = zeros(c.MAX_SEGMENTS)  # What completing it would add.
            self.nuggets = zeros(c.MAX_SEGMENTS)
            self.group = zeros(c.MAX_SEGMENTS)  # Its class: see `codes`.

    def notice_changes(self, state: State) -> None:
        differences = self.scan != self.frontier.first_visit
        self.scan = self.frontier.first_visit
        for tile in range(state.table.board.tile_count):
            differences |= self.lying[tile] != state.gold.lying[tile]
            self.lying[tile] = state.gold.lying[tile]
        self.era += differences

    def size_up(self, state: State, feature: int) -> None:
        if self.known_in[feature] == self.era:
            return
        self.known_in[feature] = self.era
        self.survey.measure(state.table, feature)
        self.group[feature] = self.classify(state, feature)
        self.nuggets[feature] = state.gold.lying_on(self.survey)
        self.points[feature] = scoring.appraise(state, self.survey, c.NONE)
        self.survey.imagine_complete()
        self.gain[feature] = scoring.appraise(state, self.survey, c.NONE) - self.points[feature]

    def classify(self, state: State, feature: int) -> int:
        if self.survey.kind >= c.KIND_MONASTERY:
            self.frontier.scan_block(state.table, feature)
            return t.CLASS_MONASTERY + min((self.frontier.cells[feature] - 1) // 2, 2)
        nearest = t.CLASS_CITY if self.survey.kind == c.KIND_CITY else t.CLASS_ROAD
        return nearest + min(self.frontier.cells[feature] - 1, 2)
