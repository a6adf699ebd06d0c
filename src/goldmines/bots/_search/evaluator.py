"""The static evaluation: each player's final score, estimated between two turns.

It is what they would score now, plus the terms that `codes` names.
"""

from ..._engine import codes as c
from ..._engine import native, scoring
from ..._engine.census import Census
from ..._engine.native import real_zeros, zeros
from ..._engine.state import State
from . import codes as t
from .estimate import Estimate
from .frontier import Frontier
from .prospects import Prospects
from .stakes import Stakes
from .terms import crops, dragon, ferries, flier, gold, mage, messengers, robbers, traders

SCARCITY = [1.0, 0.6, 0.4, 0.28, 0.2, 0.15, 0.12, 0.1]  # Of a follower, by those in hand.


def stage_of(tiles_left: int, players: int) -> int:
    """The half turns that each player has left."""
    return min(2 * tiles_left // players, t.MAX_STAGE)


def has_later_terms(state: State) -> bool:
    return state.rules & (c.WITH_FLIER | c.LATER_PIECES) != 0


class Evaluator:
    """`weights` are those of an `Estimate`. Blind to gold, it gives gold no worth."""

    def __init__(self, weights: list[float], sees_gold: bool, sees_joins: bool) -> None:
        self.estimate = Estimate(weights)
        self.sees_gold = sees_gold
        self.sees_joins = sees_joins
        self.frontier = Frontier()
        self.census = Census()
        self.prospects = Prospects(self.frontier, self.census)
        self.stakes = Stakes()
        if not c.COMPILED:
            # The held features, each in a slot.
            self.feature = zeros(c.MAX_FIGURES)
            self.slot_of = zeros(c.MAX_SEGMENTS)
            self.owners = zeros(c.MAX_FIGURES)
            self.stake = real_zeros(c.MAX_FIGURES)
            self.strength = zeros(c.MAX_FIGURES * c.MAX_PLAYERS)
            self.followers = zeros(c.MAX_FIGURES * c.MAX_PLAYERS)

    def count_tiles(self, state: State) -> None:
        """Call this after each draw."""
        self.frontier.count_tiles(state.base)
        if has_later_terms(state):
            self.frontier.bag.count_marks()
        self.estimate.row = stage_of(self.frontier.bag.size, state.base.players) * t.TERMS

    def evaluate(self, state: State) -> None:
        """The frontier must have been scanned since the last tile."""
        for player in range(state.base.players):
            self.estimate.worth[player] = state.base.ledger.scores[player]
        if not self.sees_gold:
            gold.ignore_points(self.estimate, state)
        if state.phase == c.PHASE_OVER:
            return
        self.gather_figures(state)
        for slot in range(self.slots):
            self.weigh_feature(state, slot)
        if self.sees_joins:
            for join in range(self.frontier.join_count):
                self.weigh_join(state, join)
        self.weigh_holdings(state)

    def weigh_holdings(self, state: State) -> None:
        self.weigh_hands(state)
        if self.sees_gold and state.rules & c.WITH_GOLD:
            gold.weigh_holdings(self.estimate, state, self.frontier.bag)
        if state.rules & c.WITH_TRADERS:
            traders.weigh_holdings(self.estimate, state)
        if has_later_terms(state):
            self.note_stakes(state)
            self.weigh_later_expansions(state)

    def note_stakes(self, state: State) -> None:
        """Once every held feature has been weighed."""
        self.stakes.count = 0
        for slot in range(self.slots):
            feature = self.feature[slot]
            soon = 0.0
            if state.base.features.kind[feature] != c.KIND_FIELD:
                soon = self.frontier.chance[feature * t.CHANCES + t.CHANCE_SOON]
            self.stakes.note(feature, self.owners[slot], self.stake[slot], soon)

    def weigh_later_expansions(self, state: State) -> None:
        for index in range(t.LATER_EXPANSIONS):
            if state.rules & c.WITH_FLIER << index:
                self.estimate.add(state.base.player, t.LATER_TO_MOVE + index, 1)
        if state.rules & c.WITH_FLIER:
            flier.weigh(self.estimate, state, self.stakes, self.frontier.bag)
        if state.rules & c.WITH_FERRIES:
            ferries.weigh(self.estimate, state, self.stakes)
        if state.rules & c.WITH_MAGE:
            mage.weigh(self.estimate, state, self.stakes, self.frontier.bag)
        if state.rules & c.WITH_ROBBERS:
            robbers.weigh(self.estimate, state, self.stakes)
        if state.rules & c.WITH_MESSENGERS:
            messengers.weigh(self.estimate, state, self.stakes)
        if state.rules & c.WITH_CROPS:
            crops.weigh(self.estimate, state, self.stakes, self.frontier.bag)
        if state.rules & c.WITH_DRAGON:
            dragon.weigh(self.estimate, state, self.stakes, self.frontier.bag)

    def gather_figures(self, state: State) -> None:
        self.prospects.notice_changes(state)
        self.slots = 0
        for figure in range(state.base.figures.count):
            feature = state.base.features.root[state.base.figures.segment[figure]]
            slot = self.slot_of[feature]
            if slot >= self.slots or self.feature[slot] != feature:
                slot = self.slot_of[feature] = self.slots
                self.feature[slot] = feature
                self.slots += 1
                for seat in range(slot * c.MAX_PLAYERS, (slot + 1) * c.MAX_PLAYERS):
                    self.strength[seat] = 0
                    self.followers[seat] = 0
            kind = state.base.figures.kind[figure]
            seat = slot * c.MAX_PLAYERS + state.base.figures.player[figure]
            self.strength[seat] += state.base.figures.strength[kind]
            self.followers[seat] += kind == c.DO_FOLLOWER or kind == c.DO_BIG

    def scarcity(self, state: State, player: int) -> float:
        return SCARCITY[state.base.figures.supply[player * c.SUPPLY_SLOTS + c.DO_FOLLOWER]]

    def weigh_feature(self, state: State, slot: int) -> None:
        feature = self.feature[slot]
        kind = state.base.features.kind[feature]
        self.owners[slot] = self.census.owners_of(state.base, feature)
        if kind == c.KIND_FIELD:
            self.weigh_field(state, slot)
        else:
            self.weigh_prospects(state, slot)
        group = min(kind, c.KIND_FIELD + 1)  # Monasteries and gardens are one.
        holders = state.base.features.holders[feature]
        while holders:
            player = native.lowest_bit(holders)
            holders &= holders - 1
            seat = slot * c.MAX_PLAYERS + player
            self.estimate.add(player, t.FIGURE_OUT + group, self.followers[seat])
            if self.strength[seat] > 1 and self.leads_safely(state, slot, player):
                self.estimate.add(player, t.SAFE_LEAD + group, self.stake[slot])

    def leads_safely(self, state: State, slot: int, player: int) -> bool:
        first = slot * c.MAX_PLAYERS
        for rival in range(state.base.players):
            if rival != player and self.strength[first + rival] + 2 > self.strength[first + player]:
                return False
        return True

    def weigh_prospects(self, state: State, slot: int) -> None:
        feature = self.feature[slot]
        self.prospects.size_up(state, feature)
        points, gain = self.prospects.points[feature], self.prospects.gain[feature]
        nuggets = self.prospects.nuggets[feature] if self.sees_gold else 0
        fitting = self.frontier.chance[feature * t.CHANCES + t.CHANCE_FITTING]
        self.stake[slot] = points + 0.6 * fitting * (gain + 2 * nuggets)
        holders = state.base.features.holders[feature]
        while holders:
            player = native.lowest_bit(holders)
            holders &= holders - 1
            owns = self.owners[slot] >> player & 1
            self.estimate.add_points(player, owns * points)
            self.estimate.prize[t.PRIZE_GROWTH] = owns
            self.estimate.prize[t.PRIZE_POINTS] = owns * gain
            followers = self.followers[slot * c.MAX_PLAYERS + player]
            self.estimate.prize[t.PRIZE_FOLLOWERS] = followers * self.scarcity(state, player)
            self.estimate.prize[t.PRIZE_GOLD] = 0.0
            if owns and nuggets:
                self.estimate.prize[t.PRIZE_GOLD] = gold.worth_of_share(
                    state, player, nuggets, self.owners[slot]
                )
            self.add_prospects(state, player, feature)

    def add_prospects(self, state: State, player: int, feature: int) -> None:
        if not self.frontier.chance[feature * t.CHANCES + t.CHANCE_ALIVE]:
            self.estimate.add(player, t.TRAPPED, self.estimate.prize[t.PRIZE_FOLLOWERS])
            return
        for guess in range(t.CHANCES):
            terms = t.PROSPECTS + (self.prospects.group[feature] * t.CHANCES + guess) * t.PRIZES
            self.estimate.add_prizes(
                player, terms, self.frontier.chance[feature * t.CHANCES + guess]
            )
        if (player == state.base.player) & (self.frontier.cells[feature] == 1):
            chance = self.frontier.closers[feature] * 1.0 / self.frontier.bag.size
            self.estimate.add_prizes(player, t.NEXT_DRAW, chance)

    def weigh_field(self, state: State, slot: int) -> None:
        self.census.measure(state.base, self.feature[slot])
        cells = self.frontier.open_cells(self.feature[slot])
        openness = cells / (cells + 6.0)
        self.stake[slot] = (
            c.POINTS_A_CITY * self.census.cities + 1.0 * self.census.unfinished_cities
        )
        for player in range(state.base.players):
            if self.census.owners >> player & 1:
                points = scoring.appraise(state, self.census, player)
                self.estimate.add_points(player, points)
                self.estimate.add(player, t.FIELD_POINTS, points)
                self.estimate.add(player, t.FIELD_OPENINGS, openness)
                self.estimate.add(player, t.FIELD_EXPOSED, points * openness)
                self.add_unfinished_cities(state, player)

    def add_unfinished_cities(self, state: State, player: int) -> None:
        """Those along the measured field."""
        for index in range(self.census.cities + self.census.unfinished_cities):
            city = self.census.city[index]
            if state.base.features.open_ends[city]:
                terms = t.FIELD_CITIES + t.CHANCES * (state.base.features.holders[city] != 0)
                for guess in range(t.CHANCES):
                    self.estimate.add(
                        player, terms + guess, self.frontier.chance[city * t.CHANCES + guess]
                    )

    def weigh_join(self, state: State, join: int) -> None:
        """Sharing in, stealing or losing a feature when one tile joins it to another."""
        first, second = self.frontier.join_first[join], self.frontier.join_second[join]
        if not (state.base.features.holders[first] and state.base.features.holders[second]):
            return
        one, other = self.slot_of[first], self.slot_of[second]
        joiners = self.frontier.join_tiles[join]
        most = 0
        for player in range(state.base.players):
            most = max(most, self.joined_strength(one, other, player))
        for player in range(state.base.players):
            wins = 1 if self.joined_strength(one, other, player) == most else 0
            change = (wins - (self.owners[one] >> player & 1)) * self.stake[one]
            change += (wins - (self.owners[other] >> player & 1)) * self.stake[other]
            terms = t.JOINS + 4 * state.base.features.kind[self.feature[one]]
            terms += 2 if change < 0 else 0
            self.estimate.add(player, terms, change * self.frontier.ever[joiners])
            self.estimate.add(player, terms + 1, change * self.frontier.soon[joiners])

    def joined_strength(self, one: int, other: int, player: int) -> int:
        first, second = one * c.MAX_PLAYERS + player, other * c.MAX_PLAYERS + player
        return self.strength[first] + self.strength[second]

    def weigh_hands(self, state: State) -> None:
        self.estimate.add(state.base.player, t.TO_MOVE, 1)
        for player in range(state.base.players):
            supply = state.base.figures.supply[player * c.SUPPLY_SLOTS + c.DO_FOLLOWER]
            if supply:
                self.estimate.add(player, t.SUPPLY + supply - 1, 1)
            for kind in range(c.DO_BIG, c.DO_PIG + 1):
                if state.base.figures.in_hand[player] >> kind & 1:
                    self.estimate.add(player, t.IN_HAND + kind - c.DO_BIG, 1)

    def explain(self, state: State) -> tuple[list[float], list[float]]:
        """Each player's worth and, for tuning, their TERMS amounts, one player after another."""
        size = state.base.players * t.TERMS
        for index in range(size):
            self.estimate.amounts[index] = 0
        self.estimate.is_tuning = True
        self.count_tiles(state)
        self.frontier.scan(state.base)
        self.evaluate(state)
        self.estimate.is_tuning = False
        worth = [self.estimate.worth[player] for player in range(state.base.players)]
        return worth, [self.estimate.amounts[index] for index in range(size)]
