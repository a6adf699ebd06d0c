"""How the players stand on each held feature, and what is about to be joined to it."""

from ...._engine import codes as c
from ...._engine import native
from ...._engine.native import zeros
from ...._engine.state import State
from ..evaluator import Evaluator
from . import codes as n
from .outlook import Outlook


class Holdings:
    """Features go by the evaluator's slots, so it must have evaluated the same position."""

    def __init__(self, evaluator: Evaluator, outlook: Outlook) -> None:
        self.evaluator = evaluator
        self.outlook = outlook
        self.players = 0
        if not c.COMPILED:
            self.stake = zeros(c.MAX_FIGURES)  # In quarters of a point.
            self.ties = zeros(c.MAX_FIGURES * n.TIES)
            self.need = zeros(c.MAX_OPENINGS * c.MAX_PLAYERS)  # Each one's stakes in filling it.

    def gather(self, state: State) -> None:
        self.players = state.base.players
        for slot in range(self.evaluator.slots):
            self.outlook.look_at(state.base, self.evaluator.feature[slot])
            self.stake[slot] = int(4 * self.evaluator.stake[slot])
            for tie in range(slot * n.TIES, (slot + 1) * n.TIES):
                self.ties[tie] = 0
            for rank in range(n.HARDEST, n.SECOND_HARDEST + 1):
                opening = self.outlook.fact(self.evaluator.feature[slot], rank)
                for player in range(c.MAX_PLAYERS if opening != c.NONE else 0):
                    self.need[opening * c.MAX_PLAYERS + player] = 0
        for slot in range(self.evaluator.slots):
            for rank in range(n.HARDEST, n.SECOND_HARDEST + 1):
                opening = self.outlook.fact(self.evaluator.feature[slot], rank)
                for player in range(self.players if opening != c.NONE else 0):
                    self.need[opening * c.MAX_PLAYERS + player] += self.own_need(slot, player)
        for pair in range(self.outlook.pairs.count):
            first, second = self.outlook.pairs.first[pair], self.outlook.pairs.second[pair]
            if state.base.features.holders[first]:
                self.tie(state, first, second, pair)
            if state.base.features.holders[second]:
                self.tie(state, second, first, pair)

    def own_need(self, slot: int, player: int) -> int:
        return (self.stake[slot] + 16) * (self.strength(slot, player) != 0)

    def joiners(self, pair: int) -> int:
        return min(self.outlook.pairs.joiners[pair], self.outlook.frontier.bag.size)

    def tie(self, state: State, feature: int, other: int, pair: int) -> None:
        at = self.evaluator.slot_of[feature] * n.TIES
        odds = self.outlook.gaps.ever[self.joiners(pair)]
        if state.base.features.holders[other]:
            nearness = min(self.outlook.pairs.nearness[pair], n.SURE)
            for player in range(self.players):
                strength = self.strength(self.evaluator.slot_of[other], player)
                self.ties[at + n.ONE_TILE_AWAY + player] += odds * strength
                self.ties[at + n.TWO_TILES_AWAY + player] += nearness * strength
        elif odds:
            self.ties[at + n.FREE_NEIGHBOURS] += odds
            self.ties[at + n.FREE_POINTS] += odds * self.points_added(state, feature, other)

    def points_added(self, state: State, feature: int, free: int) -> int:
        if state.base.features.kind[free] != c.KIND_FIELD:
            self.evaluator.prospects.size_up(state, free)
            return (
                self.evaluator.prospects.points[free] + 2 * self.evaluator.prospects.nuggets[free]
            )
        self.outlook.look_at(state.base, free)
        own = c.POINTS_A_CITY * self.outlook.fact(free, n.CITIES)
        return own + self.outlook.fact(free, n.UNFINISHED_CITIES) - self.overlap(feature, free)

    def overlap(self, field: int, other: int) -> int:
        """The points that two fields would lose as one, since a city counts once."""
        complete = self.outlook.complete_bits[field] & self.outlook.complete_bits[other]
        unfinished = self.outlook.unfinished_bits[field] & self.outlook.unfinished_bits[other]
        return c.POINTS_A_CITY * native.count_bits(complete) + native.count_bits(unfinished)

    def strength(self, slot: int, player: int) -> int:
        return self.evaluator.strength[slot * c.MAX_PLAYERS + player]

    def rival_strength(self, slot: int, other: int, player: int) -> int:
        """The strongest rival's on a feature, and on another too unless that is NONE."""
        most = 0
        for rival in range(self.players):
            strength = self.strength(slot, rival)
            if other != c.NONE:
                strength += self.strength(other, rival)
            most = max(most, strength * (rival != player))
        return most

    def own_ties(self, slot: int, distance: int, player: int) -> int:
        return self.ties[slot * n.TIES + distance + player]

    def rivals_ties(self, slot: int, distance: int, player: int) -> int:
        total = -self.own_ties(slot, distance, player)
        for each in range(c.MAX_PLAYERS):
            total += self.own_ties(slot, distance, each)
        return total

    def other_needs(self, slot: int, opening: int, player: int) -> int:
        """What else the player has at stake in one of the feature's hardest openings."""
        if opening == c.NONE:
            return 0
        return self.need[opening * c.MAX_PLAYERS + player] - self.own_need(slot, player)

    def rivals_needs(self, slot: int, opening: int, player: int) -> int:
        total = 0
        for rival in range(self.players):
            total += self.other_needs(slot, opening, rival) * (rival != player)
        return total
