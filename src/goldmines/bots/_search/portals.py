"""A shortlist of the places beyond a portal, which are too many to try with every placement."""

from ..._engine import choices, scoring
from ..._engine import codes as c
from ..._engine.expansions.dragon import objection_to_arriving, shows
from ..._engine.features import tile_of
from ..._engine.moves import Moves, action_of, detail_of, target_of
from ..._engine.native import real_zeros, zeros
from ..._engine.state import State
from . import codes as t
from .evaluator import Evaluator
from .terms import dragon


def is_in_hand(state: State) -> bool:
    """Whether the turn's tile shows a portal, and its figure is still to come."""
    if not state.rules & c.WITH_DRAGON:
        return False
    is_early = state.phase == c.PHASE_TILE or state.phase == c.PHASE_FIGURE
    return is_early and shows(state.tile, c.MARK_PORTAL)


def safest_segment(state: State, feature: int) -> int:
    """The farthest from the dragon, or NONE if no follower may arrive on the tile of any."""
    safest = c.NONE
    farthest = 0
    segment = feature
    while True:
        distance = dragon.distance(state.base, segment)
        is_new = state.phase == c.PHASE_FIGURE and tile_of(segment) == state.base.last_tile()
        if distance > farthest and not is_new:
            safest = segment
            farthest = distance
        segment = state.base.features.ring[segment]
        if segment == feature:
            return safest


class Portals:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.trial = State()
        if not c.COMPILED:
            self.segment = zeros(t.MAX_ARRIVALS)
            self.worth = real_zeros(t.MAX_ARRIVALS)

    def shortlist(self, state: State) -> None:
        """Try a follower on each free feature as the board lies now. It spoils the last scan."""
        for place in range(t.MAX_ARRIVALS):
            self.segment[place] = c.NONE
            self.worth[place] = -1e9
        for tile in range(state.base.board.tile_count):
            for feature in range(tile * c.TILE_SEGMENTS, state.base.end_of_segments(tile)):
                if state.base.features.root[feature] == feature:
                    self.try_feature(state, feature)

    def try_feature(self, state: State, feature: int) -> None:
        if objection_to_arriving(state.base, feature) != c.LEGAL:
            return
        segment = safest_segment(state, feature)
        for figure in range(c.FIRST_FIGURE, c.LAST_FOLLOWER + 1):
            if (
                segment != c.NONE
                and state.base.figures.in_hand[state.base.player] >> figure & 1
                and choices.objection_to_figure(state, figure, segment) == c.LEGAL
            ):
                self.consider(segment, self.worth_with(state, figure, segment))
                return

    def worth_with(self, state: State, figure: int, segment: int) -> float:
        self.trial.copy_from(state)
        self.trial.base.put_figure(state.base.player, figure, segment)
        scoring.score_completed(self.trial)  # The evaluator knows only unfinished features.
        self.evaluator.frontier.scan(self.trial.base)
        self.evaluator.evaluate(self.trial)
        total = 0.0
        for player in range(state.base.players):
            total += self.evaluator.estimate.worth[player]
        return state.base.players * self.evaluator.estimate.worth[state.base.player] - total

    def consider(self, segment: int, worth: float) -> None:
        worst = 0
        for place in range(t.MAX_ARRIVALS):
            if self.worth[place] < self.worth[worst]:
                worst = place
        if worth > self.worth[worst]:
            self.segment[worst] = segment
            self.worth[worst] = worth

    def prune(self, state: State, moves: Moves) -> None:
        """Of the figure moves through the portal, leave those on the shortlist."""
        kept = 0
        for index in range(moves.count):
            move = moves.move[kept] = moves.move[index]
            kept += action_of(move) > c.LAST_FOLLOWER or self.allows(state, move)
        moves.count = kept

    def allows(self, state: State, move: int) -> bool:
        for place in range(t.MAX_ARRIVALS):
            if self.segment[place] == state.base.segment_named(target_of(move), detail_of(move)):
                return True
        return target_of(move) == c.THIS_TILE
