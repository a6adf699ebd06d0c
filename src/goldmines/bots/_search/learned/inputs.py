"""Describes a position between two turns in rows, each from one player's point of view.

There is a row for each free feature that is worth taking, each holder of each held one, each
holder of each pair that could be joined, and last each player. The trained weights go by the order
and the scales here, so any change needs a new fit.
"""

from ...._engine import codes as c
from ...._engine import native
from ...._engine.native import zeros
from ...._engine.state import State
from ..evaluator import Evaluator
from ..terms import gold
from . import codes as n
from .gaps import draws_for
from .holdings import Holdings
from .outlook import Outlook
from .rows import Rows


def standing(own: int, rival: int) -> int:
    """How many times a feature's points go to a player's lead: 1, 0 or -1."""
    return (own > rival) - (own < rival)


class Inputs:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.outlook = Outlook(self.evaluator.frontier)
        self.gaps = self.outlook.gaps
        self.holdings = Holdings(evaluator, self.outlook)
        self.rows = Rows()
        # The first rows stay while only the figure on the last tile changes.
        self.settled = 0
        self.settled_in = self.settled_for = 0
        self.kept_settled = False
        if not c.COMPILED:
            # For each player
            self.seat = zeros(c.MAX_PLAYERS)  # Counting from the next to draw.
            self.draws = zeros(c.MAX_PLAYERS)
            self.nearness_of_end = zeros(c.MAX_PLAYERS)
            self.draws_last = zeros(c.MAX_PLAYERS)
            self.supply = zeros(c.MAX_PLAYERS)
            self.rivals_supply = zeros(c.MAX_PLAYERS)  # Their mean, in 24ths.
            self.rivals_hands = zeros(c.MAX_PLAYERS)

    def describe(self, state: State) -> None:
        """The evaluator must just have evaluated the same position."""
        self.outlook.follow_frontier(state.base)
        self.look_at_players(state)
        self.holdings.gather(state)
        self.describe_free_features(state)
        for slot in range(self.evaluator.slots):
            holders = state.base.features.holders[self.evaluator.feature[slot]]
            while holders:
                self.describe_held(state, slot, native.lowest_bit(holders))
                holders &= holders - 1
        for pair in range(self.outlook.pairs.count):
            first = state.base.features.holders[self.outlook.pairs.first[pair]]
            second = state.base.features.holders[self.outlook.pairs.second[pair]]
            if first and second and (first != second or self.outlook.pairs.joiners[pair]):
                holders = first | second
                while holders:
                    self.describe_join(state, pair, native.lowest_bit(holders))
                    holders &= holders - 1
        for player in range(state.base.players):
            self.describe_player(state, player)

    def look_at_players(self, state: State) -> None:
        players, tiles_left = state.base.players, self.gaps.bag.size
        player = state.base.player
        for seat in range(players):
            self.seat[player] = seat
            self.draws[player] = draws_for(seat, tiles_left, players)
            self.nearness_of_end[player] = 384 // (2 + self.draws[player])
            self.draws_last[player] = seat + (self.draws[player] - 1) * players == tiles_left - 1
            self.supply[player] = state.base.figures.supply[player * c.SUPPLY_SLOTS + c.DO_FOLLOWER]
            player = state.base.after(player)
        for player in range(players):
            total = hands = 0
            for rival in range(players):
                if rival != player:
                    total += self.supply[rival]
                    hands |= state.base.figures.in_hand[rival]
            self.rivals_supply[player] = 24 * total // (players - 1)
            self.rivals_hands[player] = hands

    def put_turns(self, state: State, player: int) -> None:
        self.rows.put(4 * self.draws[player])
        self.rows.put(self.nearness_of_end[player])
        self.rows.put_if(self.seat[player] == 0)
        self.rows.put(32 * max(self.seat[player] - 1, 0))
        self.rows.put_if(self.draws_last[player] != 0)
        self.rows.put(32 * (state.base.players - 2))
        self.rows.put_if(self.supply[player] == 0)
        self.rows.put_if(self.rivals_supply[player] == 0)

    def put_hands(self, state: State, player: int) -> None:
        self.rows.put(24 * self.supply[player])
        self.rows.put(self.rivals_supply[player])
        self.rows.put_if(state.base.figures.in_hand[player] >> c.DO_BIG & 1 != 0)
        self.rows.put_if(self.rivals_hands[player] >> c.DO_BIG & 1 != 0)

    def describe_free_features(self, state: State) -> None:
        """They are the next player's, who has the first go at them."""
        player = state.base.player
        signature = 4 * player + 2 * (self.supply[player] == 0) + (self.rivals_supply[player] == 0)
        for slot in range(self.evaluator.slots):
            feature = self.evaluator.feature[slot]
            signature += 32 * (feature + 1) * (not self.is_on_last_tile(feature))
        self.kept_settled = (
            self.settled_in == self.evaluator.prospects.era and self.settled_for == signature
        )
        if not self.kept_settled:
            self.settled_in, self.settled_for = self.evaluator.prospects.era, signature
            self.rows.count = 0
            for index in range(self.outlook.open_count):
                if not self.is_on_last_tile(self.outlook.open[index]):
                    self.describe_free(state, self.outlook.open[index])
            self.settled = self.rows.count
        self.rows.count = self.settled
        for index in range(self.outlook.open_count):
            if self.is_on_last_tile(self.outlook.open[index]):
                self.describe_free(state, self.outlook.open[index])

    def is_on_last_tile(self, feature: int) -> bool:
        return self.evaluator.frontier.on_last_tile[feature] == self.outlook.scanned

    def describe_free(self, state: State, feature: int) -> None:
        if state.base.features.holders[feature] or not self.outlook.fact(feature, n.LIVE_CELLS):
            return
        kind = state.base.features.kind[feature]
        if kind == c.KIND_FIELD:
            self.outlook.look_at(state.base, feature)
            cities = 2 * self.outlook.fact(feature, n.CITIES)
            cities += self.outlook.fact(feature, n.UNFINISHED_CITIES)
            if cities < 2 or state.rules & c.NO_FARMERS:
                return
        else:
            self.evaluator.prospects.size_up(state, feature)
            worth = (
                self.evaluator.prospects.points[feature] + self.evaluator.prospects.gain[feature]
            )
            if worth + self.evaluator.prospects.nuggets[feature] < 2:
                return
        self.rows.begin(0)
        self.put_turns(state, state.base.player)
        if kind == c.KIND_FIELD:
            self.put_field(feature)
            self.put_cities_to_come(state, feature, c.NONE)
            self.rows.end(n.FREE_FIELD, state.base.player)
        else:
            self.rows.put_if(kind == c.KIND_CITY)
            self.put_line(feature, kind, state.base.player)
            self.rows.end(n.FREE_LINE, state.base.player)

    def describe_held(self, state: State, slot: int, player: int) -> None:
        feature = self.evaluator.feature[slot]
        kind = state.base.features.kind[feature]
        own = self.holdings.strength(slot, player)
        rival = self.holdings.rival_strength(slot, c.NONE, player)
        followers = self.evaluator.followers[slot * c.MAX_PLAYERS + player]
        self.rows.begin(0)
        self.put_turns(state, player)
        self.put_hands(state, player)
        self.rows.put(48 * own)
        self.rows.put(48 * rival)
        self.rows.put_if(own > rival)
        self.rows.put_if(own < rival)
        self.rows.put(48 * followers)
        self.rows.put(self.holdings.stake[slot] * standing(own, rival))
        self.rows.put(self.holdings.stake[slot])
        self.put_ties(slot, player)
        self.rows.put(self.holdings.ties[slot * n.TIES + n.FREE_NEIGHBOURS] >> 2)
        self.rows.put(self.holdings.ties[slot * n.TIES + n.FREE_POINTS] >> 4)
        self.rows.put_if(self.has_helper(state, feature, player))
        if kind == c.KIND_FIELD:
            self.put_field(feature)
            self.put_cities_to_come(state, feature, player)
        else:
            self.put_needs(slot, player)
            nuggets = self.evaluator.prospects.nuggets[feature]
            self.rows.put(int(8 * gold.worth_of_share(state, player, nuggets, 1)) if nuggets else 0)
            self.put_line(feature, kind, player)
        self.rows.end(min(kind, n.HELD_BLOCK), player)

    def has_helper(self, state: State, feature: int, player: int) -> bool:
        """The builder, or in a field the pig."""
        if not state.rules & c.WITH_TRADERS:
            return False
        is_field = state.base.features.kind[feature] == c.KIND_FIELD
        post = state.base.figures.segment_of(player, c.DO_PIG if is_field else c.DO_BUILDER)
        return post != c.NONE and state.base.features.root[post] == feature

    def put_ties(self, slot: int, player: int) -> None:
        self.rows.put(self.holdings.own_ties(slot, n.ONE_TILE_AWAY, player) >> 1)
        self.rows.put(self.holdings.rivals_ties(slot, n.ONE_TILE_AWAY, player) >> 1)
        self.rows.put(self.holdings.own_ties(slot, n.TWO_TILES_AWAY, player) >> 1)
        self.rows.put(self.holdings.rivals_ties(slot, n.TWO_TILES_AWAY, player) >> 1)

    def put_needs(self, slot: int, player: int) -> None:
        """Nobody blocks a cell that they need themselves."""
        for rank in range(n.HARDEST, n.SECOND_HARDEST + 1):
            opening = self.outlook.fact(self.evaluator.feature[slot], rank)
            self.rows.put(self.holdings.other_needs(slot, opening, player))
            self.rows.put(self.holdings.rivals_needs(slot, opening, player))

    def put_line(self, feature: int, kind: int, player: int) -> None:
        """A road, a city or a monastery, with the two cells that are hardest to fill."""
        points, gain = (
            self.evaluator.prospects.points[feature],
            self.evaluator.prospects.gain[feature],
        )
        cells = self.outlook.fact(feature, n.CELLS)
        self.rows.put(8 * points)
        self.rows.put(8 * gain)
        self.rows.put(32 * self.evaluator.prospects.nuggets[feature])
        self.rows.put(24 * cells)
        self.rows.put_if(cells == 1)
        self.rows.put_if(self.outlook.fact(feature, n.LIVE_CELLS) == cells)
        for fact in range(n.FITTING, n.ROOM + 1):
            self.rows.put(self.outlook.fact(feature, fact))
        self.rows.put(gain * self.outlook.fact(feature, n.CLOSING) >> 4)
        self.rows.put(24 * self.outlook.fact(feature, n.NEAR))
        self.rows.put(16 * self.outlook.fact(feature, n.FAR))
        for fact in range(n.KILLING, n.INVADING + 1):
            self.rows.put(2 * self.outlook.fact(feature, fact))
        self.rows.put((points + gain) * self.outlook.fact(feature, n.INVADING) >> 3)
        for rank in range(n.HARDEST, n.SECOND_HARDEST + 1):
            self.put_gap(self.outlook.fact(feature, rank), kind, player)

    def put_gap(self, opening: int, kind: int, player: int) -> None:
        if opening == c.NONE:
            self.rows.skip(8)
            return
        fitting, closing = (
            self.gaps.fact(opening, n.GAP_FITTING),
            self.outlook.closers(opening, kind),
        )
        self.rows.put(n.SURE - self.gaps.odds_in_seat(self.seat[player], fitting))
        self.rows.put(n.SURE - self.gaps.odds_in_seat(self.seat[player], closing))
        self.rows.put(self.gaps.soon[fitting])
        self.rows.put(self.gaps.soon[closing])
        self.rows.put(2 * self.gaps.next[closing])
        self.rows.put(32 * self.gaps.fact(opening, n.GAP_SIDES))
        self.rows.put(self.gaps.fact(opening, n.GAP_KILLING))
        self.rows.put(self.gaps.fact(opening, n.GAP_HARM))

    def put_field(self, field: int) -> None:
        cities = self.outlook.fact(field, n.CITIES)
        self.rows.put(24 * cities)
        self.rows.put(24 * self.outlook.fact(field, n.UNFINISHED_CITIES))
        self.rows.put(8 * self.outlook.fact(field, n.LIVE_CELLS))
        self.rows.put(128 // (1 + self.outlook.fact(field, n.LIVE_CELLS)))
        self.rows.put(self.outlook.fact(field, n.ROOM))
        self.rows.put(4 * self.outlook.fact(field, n.ROOM))
        self.rows.put(self.outlook.fact(field, n.NEAR) >> 1)
        self.rows.put(2 * self.outlook.fact(field, n.NEAR))
        self.rows.put(self.outlook.fact(field, n.FAR) >> 1)
        self.rows.put(4 * self.outlook.fact(field, n.CITY_EDGES))
        self.rows.put(cities * min(self.outlook.fact(field, n.NEAR), 64) >> 1)

    def put_cities_to_come(self, state: State, field: int, player: int) -> None:
        """The sums of their chances: for free cities, the player's own, and the rivals'."""
        bits = self.outlook.unfinished_bits[field]
        while bits:
            city = self.outlook.unfinished_city[native.lowest_bit(bits)]
            bits &= bits - 1
            holders = state.base.features.holders[city] if player != c.NONE else 0
            column = self.rows.column
            if holders:
                column += 3 if holders >> player & 1 else 6
            for guess in range(3):
                self.rows.add(column + guess, self.outlook.fact(city, n.FITTING + guess) >> 1)
        self.rows.skip(9)

    def describe_join(self, state: State, pair: int, player: int) -> None:
        one = self.evaluator.slot_of[self.outlook.pairs.first[pair]]
        other = self.evaluator.slot_of[self.outlook.pairs.second[pair]]
        if self.claim(one, player) < self.claim(other, player):
            one, other = other, one
        kind = state.base.features.kind[self.evaluator.feature[one]]
        overlap = 0
        if kind == c.KIND_FIELD:
            overlap = self.holdings.overlap(
                self.evaluator.feature[one], self.evaluator.feature[other]
            )
        self.rows.begin(0)
        self.put_turns(state, player)
        self.put_hands(state, player)
        own = self.holdings.strength(one, player) + self.holdings.strength(other, player)
        rival = self.holdings.rival_strength(one, other, player)
        stake = self.holdings.stake[one] + self.holdings.stake[other] - 4 * overlap
        change = standing(own, rival) * stake
        change -= self.put_side(one, player)
        change -= self.put_side(other, player)
        joiners = self.holdings.joiners(pair)
        self.rows.put_if(own > rival)
        self.rows.put_if(own < rival)
        self.rows.put_if(kind == c.KIND_CITY)
        self.rows.put(8 * overlap)
        self.rows.put(change)
        self.rows.put(-change)
        self.rows.put(change * self.gaps.ever[joiners] >> n.SURE_BITS)
        self.rows.put(-change * self.gaps.ever[joiners] >> n.SURE_BITS)
        self.rows.put(self.gaps.odds_in_seat(self.seat[player], joiners))
        self.rows.put(self.gaps.ever[joiners])
        self.rows.put(self.gaps.soon[joiners])
        self.rows.put(2 * self.gaps.next[joiners])
        self.rows.put(48 * self.outlook.pairs.openings[pair])
        self.rows.put(self.outlook.pairs.nearness[pair])
        if joiners:
            opening = self.outlook.pairs.opening[pair]
            spoilers = self.gaps.fact(opening, n.GAP_FITTING) - self.outlook.pairs.most[pair]
            self.rows.put(self.gaps.soon[spoilers])
            self.put_gap(opening, kind, player)
        self.rows.end(n.JOINED_FIELDS if kind == c.KIND_FIELD else n.JOINED_LINES, player)

    def claim(self, slot: int, player: int) -> int:
        """It orders the two features of a pair, whichever is the older."""
        lead = self.holdings.strength(slot, player)
        lead -= self.holdings.rival_strength(slot, c.NONE, player)
        return 4096 * lead + self.holdings.stake[slot]

    def put_side(self, slot: int, player: int) -> int:
        """One feature of a pair. Returns what it adds to the player's lead as it is."""
        feature = self.evaluator.feature[slot]
        own = self.holdings.strength(slot, player)
        rival = self.holdings.rival_strength(slot, c.NONE, player)
        self.rows.put(48 * own)
        self.rows.put(48 * rival)
        self.rows.put(self.holdings.stake[slot])
        self.rows.put(16 * self.outlook.fact(feature, n.LIVE_CELLS))
        self.rows.put(self.outlook.fact(feature, n.FITTING))
        self.rows.put(self.outlook.fact(feature, n.CLOSING))
        self.rows.put(self.outlook.fact(feature, n.SOON))
        self.rows.put(self.outlook.fact(feature, n.ROOM))
        self.rows.put(self.outlook.fact(feature, n.CITIES) * 24)
        self.put_ties(slot, player)
        return standing(own, rival) * self.holdings.stake[slot]

    def describe_player(self, state: State, player: int) -> None:
        """The row's first columns are left for the sums of the other rows' outputs."""
        nuggets = 0
        for rival in range(state.base.players):
            nuggets = max(nuggets, state.gold.held[rival] * (rival != player))
        self.rows.begin(2 * n.OUTPUTS)
        self.put_turns(state, player)
        self.put_hands(state, player)
        self.rows.put_if(self.supply[player] == 1)
        self.rows.put_if(0 < self.rivals_supply[player] <= 24)
        for figure in range(c.DO_ABBOT, c.DO_PIG + 1):
            self.rows.put_if(state.base.figures.in_hand[player] >> figure & 1 != 0)
        self.rows.put(16 * state.gold.held[player])
        self.rows.put(16 * nuggets)
        self.rows.put(16 * self.gaps.bag.gold_tiles)
        self.rows.put(16 * self.gaps.bag.monasteries)
        self.rows.put(self.gaps.bag.size)
        self.rows.put(state.base.board.tile_count)
        self.rows.put_if(state.rules & c.NO_FARMERS != 0)
        self.rows.put_if(state.rules & c.WITH_GOLD != 0)
        self.rows.put_if(state.rules & c.WITH_INNS != 0)
        self.rows.put_if(state.rules & c.WITH_TRADERS != 0)
        self.rows.put_if(state.rules & c.WITH_DRAGON != 0)
        self.rows.put_if(state.rules & c.WITH_MESSENGERS != 0)
        self.rows.put_if(state.rules & c.WITH_CROPS != 0)
        self.rows.put(16 * native.count_bits(state.rules & (c.WITH_FLIER | c.LATER_PIECES)))
        self.rows.end(n.PLAYER, player)
