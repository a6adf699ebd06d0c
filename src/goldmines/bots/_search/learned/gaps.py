"""What the tiles left mean for each opening: filling it, blocking it, and invading through it."""

from ...._engine import codes as c
from ...._engine import keys, native
from ...._engine.base_game import BaseGame
from ...._engine.native import zeros
from .. import codes as t
from ..frontier import Frontier
from . import codes as n


def demanding(refused: int, side: int, edge: int) -> int:
    """What a cell refuses once a tile lies on a free side, and shows it such an edge."""
    return refused | (15 ^ 1 << edge) << 4 * side


def side_with(refused: int, edge: int) -> int:
    """The first side from which such an edge runs into a cell, or NONE."""
    for side in range(4):
        if refused >> 4 * side & 15 == 15 ^ 1 << edge:
            return side
    return c.NONE


def draws_for(seat: int, tiles_left: int, players: int) -> int:
    """Seats count from the next to draw."""
    return (tiles_left - seat + players - 1) // players


class Gaps:
    def __init__(self, frontier: Frontier) -> None:
        self.frontier = frontier
        self.bag = self.frontier.bag
        self.filling = c.NONE
        if not c.COMPILED:
            # For each count of tiles, the chance of drawing one: ever, soon, next, and in a seat
            self.ever = zeros(c.MAX_DECK + 1)
            self.soon = zeros(c.MAX_DECK + 1)
            self.next = zeros(c.MAX_DECK + 1)
            self.in_seat = zeros(c.MAX_PLAYERS * n.FEW_TILES)
            self.neighbour = zeros(c.MAX_OPENINGS * 4)  # The opening on each side, or NONE.
            self.facts = zeros(c.MAX_OPENINGS * n.GAP_FACTS)
            self.asked = zeros(n.GAP_MEMO_SLOTS)
            self.answer = zeros(n.GAP_MEMO_SLOTS * n.GAP_FACTS)

    def fact(self, opening: int, which: int) -> int:
        return self.facts[opening * n.GAP_FACTS + which]

    def odds_in_seat(self, seat: int, count: int) -> int:
        return self.in_seat[seat * n.FEW_TILES + min(count, n.FEW_TILES - 1)]

    def scan(self, base: BaseGame) -> None:
        if self.filling != self.bag.fillings:
            self.count_tiles(base.players)
        for opening in range(base.board.open_count):
            self.look_round(base, opening)

    def count_tiles(self, players: int) -> None:
        self.filling = self.bag.fillings
        size = self.bag.size
        for count in range(size + 1):
            self.ever[count] = int(n.SURE * self.frontier.ever[count])
            self.soon[count] = int(n.SURE * self.frontier.soon[count])
            self.next[count] = n.SURE * count // max(size, 1)
        for seat in range(players):
            draws = draws_for(seat, size, players)
            never = 1.0
            for count in range(n.FEW_TILES):
                self.in_seat[seat * n.FEW_TILES + count] = int(n.SURE * (1 - never))
                never *= max(size - count - draws, 0) * 1.0 / max(size - count, 1)
        for slot in range(n.GAP_MEMO_SLOTS):
            self.asked[slot] = 0

    def look_round(self, base: BaseGame, opening: int) -> None:
        """The facts follow from what it and its empty neighbours refuse, so they often recur."""
        refused = base.board.refused[opening]
        around = 0
        for side in range(4):
            other = c.NONE
            if not refused >> 4 * side & 15:
                other = base.board.opening_at(keys.beside(base.board.key[opening], side))
                around = around << 16 | (base.board.refused[other] if other != c.NONE else 0)
            self.neighbour[opening * 4 + side] = other
        asked = around << 16 | refused
        slot = asked % n.GAP_MEMO_SLOTS
        if self.asked[slot] != asked:
            self.asked[slot] = asked
            self.work_out(base, opening, slot * n.GAP_FACTS)
        native.copy_range(
            n.GAP_FACTS, self.answer, slot * n.GAP_FACTS, self.facts, opening * n.GAP_FACTS
        )

    def work_out(self, base: BaseGame, opening: int, at: int) -> None:
        refused = base.board.refused[opening]
        for fact in range(n.GAP_FACTS):
            self.answer[at + fact] = 0
        self.answer[at + n.GAP_FITTING] = self.bag.count(refused, t.ASK_FITTING)
        self.answer[at + n.GAP_CLOSING + c.KIND_ROAD] = self.bag.count(refused, t.ASK_CLOSING_ROAD)
        self.answer[at + n.GAP_CLOSING + c.KIND_CITY] = self.bag.count(refused, t.ASK_CLOSING_CITY)
        for side in range(4):
            other = self.neighbour[opening * 4 + side]
            if refused >> 4 * side & 15:
                self.answer[at + n.GAP_SIDES] += 1
            elif other == c.NONE:
                self.answer[at + n.GAP_FAR] += 1
            elif self.bag.count(base.board.refused[other], t.ASK_FITTING):
                self.answer[at + n.GAP_NEAR] += 1
                for edge in range(c.KIND_FIELD + 1):
                    self.add_threat(refused, base.board.refused[other], side, edge, at)
        self.answer[at + n.GAP_KILLING] = self.soon[
            min(self.answer[at + n.GAP_KILLING], self.bag.size)
        ]

    def add_threat(self, refused: int, next_door: int, side: int, edge: int, at: int) -> None:
        """That of a tile laid next door, with such an edge towards the cell."""
        layable = self.bag.count(demanding(next_door, side ^ 2, edge), t.ASK_FITTING)
        fitting = self.answer[at + n.GAP_FITTING]
        if not (layable and fitting):
            return
        hemmed_in = demanding(refused, side, edge)
        left = self.bag.count(hemmed_in, t.ASK_FITTING)
        harm = self.soon[layable] * (self.ever[fitting] - self.ever[left]) >> n.SURE_BITS
        self.answer[at + n.GAP_HARM] += harm
        self.answer[at + n.GAP_WORST_HARM] = max(self.answer[at + n.GAP_WORST_HARM], harm)
        self.answer[at + n.GAP_KILLING] += 0 if left else layable
        if edge != c.KIND_FIELD and left and side_with(refused, edge) != c.NONE:
            ports = (4 * side_with(refused, edge) + c.MIDDLE_PORT) * c.PORTS
            joiners = self.bag.count(hemmed_in, t.ASK_JOINING + ports + 4 * side + c.MIDDLE_PORT)
            odds = self.soon[layable] * self.ever[joiners] >> n.SURE_BITS
            self.answer[at + n.GAP_INVADING + edge] += odds
