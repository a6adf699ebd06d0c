"""Estimates each player's final score between two turns: what they would score now, and terms.

A term is an amount of something that `codes` names, times a weight that self-play has fitted.
"""

from ..._engine import codes as c
from ..._engine import native, scoring
from ..._engine.expansions import gold, traders
from ..._engine.native import real_zeros, zeros
from ..._engine.state import State
from ..._engine.survey import Survey
from . import codes as t
from .frontier import Frontier
from .nuggets import count_players
from .prospects import Prospects

SCARCITY = [1.0, 0.6, 0.4, 0.28, 0.2, 0.15, 0.12, 0.1]  # Of a follower, by those in hand.


def stage_of(tiles_left: int, players: int) -> int:
    """The half turns that each player has left."""
    return min(2 * tiles_left // players, t.MAX_STAGE)


def share_of_gold(state: State, player: int, nuggets: int, owners: int) -> float:
    """Half is the gain by the table now, and half the steps that later gold may reach."""
    held = state.gold.held[player]
    by_table = gold.worth(held + nuggets) - gold.worth(held)
    return (0.5 * by_table + 1.25 * nuggets) / count_players(owners)


class Judge:
    """`weights` holds TERMS numbers for each stage. A judge blind to gold gives it no worth."""

    def __init__(self, weights: list[float], sees_gold: bool, sees_joins: bool) -> None:
        self.weights = weights
        self.sees_gold = sees_gold
        self.sees_joins = sees_joins
        self.is_tuning = False
        self.frontier = Frontier()
        self.survey = Survey()
        self.prospects = Prospects(self.frontier, self.survey)
        if not c.COMPILED:
            self.worth = real_zeros(c.MAX_PLAYERS)
            self.amounts = real_zeros(c.MAX_PLAYERS * t.TERMS)
            self.prize = real_zeros(t.PRIZES)
            # The held features, each in a slot.
            self.feature = zeros(c.MAX_FIGURES)
            self.slot_of = zeros(c.MAX_SEGMENTS)
            self.owners = zeros(c.MAX_FIGURES)
            self.stake = real_zeros(c.MAX_FIGURES)
            self.strength = zeros(c.MAX_FIGURES * c.MAX_PLAYERS)
            self.followers = zeros(c.MAX_FIGURES * c.MAX_PLAYERS)

    def count_tiles(self, state: State) -> None:
        """Call this after each draw."""
        self.frontier.count_tiles(state.table)
        self.row = stage_of(self.frontier.bag.size, state.table.players) * t.TERMS

    def add(self, player: int, term: int, amount: float) -> None:
        self.worth[player] += self.weights[self.row + term] * amount
        if self.is_tuning:
            self.amounts[player * t.TERMS + term] += amount

    def add_prizes(self, player: int, terms: int, chance: float) -> None:
        """A term for each prize. It is `add` four times over, but keeps the sum in a register."""
        total = 0.0
        for prize in range(t.PRIZES):
            total += self.weights[self.row + terms + prize] * self.prize[prize]
        self.worth[player] += chance * total
        if self.is_tuning:
            for prize in range(t.PRIZES):
                self.amounts[player * t.TERMS + terms + prize] += chance * self.prize[prize]

    def evaluate(self, state: State) -> None:
        """The frontier must have been scanned since the last tile."""
        for player in range(state.table.players):
            self.worth[player] = state.table.ledger.scores[player]
            if not self.sees_gold:
                gold_row = c.FOR_GOLD * c.MAX_PLAYERS
                self.worth[player] -= state.table.ledger.breakdown[gold_row + player]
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
            self.weigh_gold(state)
        if state.rules & c.WITH_TRADERS:
            self.weigh_goods(state)

    def gather_figures(self, state: State) -> None:
        self.prospects.notice_changes(state)
        self.slots = 0
        for figure in range(state.table.figures.count):
            feature = state.table.features.root[state.table.figures.segment[figure]]
            slot = self.slot_of[feature]
            if slot >= self.slots or self.feature[slot] != feature:
                slot = self.slot_of[feature] = self.slots
                self.feature[slot] = feature
                self.slots += 1
                for seat in range(slot * c.MAX_PLAYERS, (slot + 1) * c.MAX_PLAYERS):
                    self.strength[seat] = 0
                    self.followers[seat] = 0
            kind = state.table.figures.kind[figure]
            seat = slot * c.MAX_PLAYERS + state.table.figures.player[figure]
            self.strength[seat] += state.table.figures.strength[kind]
            self.followers[seat] += kind == c.DO_FOLLOWER or kind == c.DO_BIG

    def scarcity(self, state: State, player: int) -> float:
        return SCARCITY[state.table.figures.supply[player * c.MAX_ACTIONS + c.DO_FOLLOWER]]

    def weigh_feature(self, state: State, slot: int) -> None:
        feature = self.feature[slot]
        kind = state.table.features.kind[feature]
        self.owners[slot] = self.survey.owners_of(state.table, feature)
        if kind == c.KIND_FIELD:
            self.weigh_field(state, slot)
        else:
            self.weigh_prospects(state, slot)
        group = min(kind, c.KIND_FIELD + 1)  # Monasteries and gardens are one.
        holders = state.table.features.holders[feature]
        while holders:
            player = native.lowest_bit(holders)
            holders &= holders - 1
            seat = slot * c.MAX_PLAYERS + player
            self.add(player, t.FIGURE_OUT + group, self.followers[seat])
            if self.strength[seat] > 1 and self.leads_safely(state, slot, player):
                self.add(player, t.SAFE_LEAD + group, self.stake[slot])

    def leads_safely(self, state: State, slot: int, player: int) -> bool:
        first = slot * c.MAX_PLAYERS
        for rival in range(state.table.players):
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
        holders = state.table.features.holders[feature]
        while holders:
            player = native.lowest_bit(holders)
            holders &= holders - 1
            owns = self.owners[slot] >> player & 1
            self.worth[player] += owns * points
            self.prize[t.PRIZE_GROWTH] = owns
            self.prize[t.PRIZE_POINTS] = owns * gain
            followers = self.followers[slot * c.MAX_PLAYERS + player]
            self.prize[t.PRIZE_FOLLOWERS] = followers * self.scarcity(state, player)
            self.prize[t.PRIZE_GOLD] = 0.0
            if owns and nuggets:
                self.prize[t.PRIZE_GOLD] = share_of_gold(state, player, nuggets, self.owners[slot])
            self.add_prospects(state, player, feature)

    def add_prospects(self, state: State, player: int, feature: int) -> None:
        if not self.frontier.chance[feature * t.CHANCES + t.CHANCE_ALIVE]:
            self.add(player, t.TRAPPED, self.prize[t.PRIZE_FOLLOWERS])
            return
        for guess in range(t.CHANCES):
            terms = t.PROSPECTS + (self.prospects.group[feature] * t.CHANCES + guess) * t.PRIZES
            self.add_prizes(player, terms, self.frontier.chance[feature * t.CHANCES + guess])
        if (player == state.table.player) & (self.frontier.cells[feature] == 1):
            chance = self.frontier.closers[feature] * 1.0 / self.frontier.bag.size
            self.add_prizes(player, t.NEXT_DRAW, chance)

    def weigh_field(self, state: State, slot: int) -> None:
        self.survey.measure(state.table, self.feature[slot])
        cells = self.frontier.open_cells(self.feature[slot])
        openness = cells / (cells + 6.0)
        self.stake[slot] = (
            c.POINTS_A_CITY * self.survey.cities + 1.0 * self.survey.unfinished_cities
        )
        for player in range(state.table.players):
            if self.survey.owners >> player & 1:
                points = scoring.appraise(state, self.survey, player)
                self.worth[player] += points
                self.add(player, t.FIELD_POINTS, points)
                self.add(player, t.FIELD_OPENINGS, openness)
                self.add(player, t.FIELD_EXPOSED, points * openness)
                self.add_unfinished_cities(state, player)

    def add_unfinished_cities(self, state: State, player: int) -> None:
        """Those along the surveyed field."""
        for index in range(self.survey.cities + self.survey.unfinished_cities):
            city = self.survey.city[index]
            if state.table.features.open_ends[city]:
                terms = t.FIELD_CITIES + t.CHANCES * (state.table.features.holders[city] != 0)
                for guess in range(t.CHANCES):
                    self.add(player, terms + guess, self.frontier.chance[city * t.CHANCES + guess])

    def weigh_join(self, state: State, join: int) -> None:
        """Sharing in, stealing or losing a feature when one tile joins it to another."""
        first, second = self.frontier.join_first[join], self.frontier.join_second[join]
        if not (state.table.features.holders[first] and state.table.features.holders[second]):
            return
        one, other = self.slot_of[first], self.slot_of[second]
        joiners = self.frontier.join_tiles[join]
        most = 0
        for player in range(state.table.players):
            most = max(most, self.joined_strength(one, other, player))
        for player in range(state.table.players):
            wins = 1 if self.joined_strength(one, other, player) == most else 0
            change = (wins - (self.owners[one] >> player & 1)) * self.stake[one]
            change += (wins - (self.owners[other] >> player & 1)) * self.stake[other]
            terms = t.JOINS + 4 * state.table.features.kind[self.feature[one]]
            terms += 2 if change < 0 else 0
            self.add(player, terms, change * self.frontier.ever[joiners])
            self.add(player, terms + 1, change * self.frontier.soon[joiners])

    def joined_strength(self, one: int, other: int, player: int) -> int:
        first, second = one * c.MAX_PLAYERS + player, other * c.MAX_PLAYERS + player
        return self.strength[first] + self.strength[second]

    def weigh_hands(self, state: State) -> None:
        self.add(state.table.player, t.TO_MOVE, 1)
        for player in range(state.table.players):
            supply = state.table.figures.supply[player * c.MAX_ACTIONS + c.DO_FOLLOWER]
            if supply:
                self.add(player, t.SUPPLY + supply - 1, 1)
            for kind in range(c.DO_BIG, c.DO_PIG + 1):
                if state.table.figures.in_hand[player] >> kind & 1:
                    self.add(player, t.IN_HAND + kind - c.DO_BIG, 1)

    def weigh_gold(self, state: State) -> None:
        to_be_had = 2 * self.frontier.bag.gold_tiles
        for tile in range(state.table.board.tile_count):
            to_be_had += state.gold.lying[tile]
        for player in range(state.table.players):
            held = state.gold.held[player]
            if held:
                self.worth[player] += gold.worth(held)
                self.add(player, t.NUGGETS_HELD + min(held, 10) - 1, to_be_had / (to_be_had + 4.0))

    def weigh_goods(self, state: State) -> None:
        for good in range(c.GOODS):
            for player in range(state.table.players):
                own = state.traders.goods[good * c.MAX_PLAYERS + player]
                lead = own
                for rival in range(state.table.players):
                    if rival != player:
                        lead = min(lead, own - state.traders.goods[good * c.MAX_PLAYERS + rival])
                if own and lead >= 0:
                    self.add(player, t.GOODS_LEAD + min(lead, 2), traders.POINTS_FOR_MOST_GOODS)

    def explain(self, state: State) -> tuple[list[float], list[float]]:
        """Each player's worth and, for tuning, their TERMS amounts, one player after another."""
        size = state.table.players * t.TERMS
        for index in range(size):
            self.amounts[index] = 0
        self.is_tuning = True
        self.count_tiles(state)
        self.frontier.scan(state.table)
        self.evaluate(state)
        self.is_tuning = False
        worth = [self.worth[player] for player in range(state.table.players)]
        return worth, [self.amounts[index] for index in range(size)]
