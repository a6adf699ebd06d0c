"""The pairs of features that one tile, or two, could join."""

from ...._engine import codes as c
from ...._engine.native import zeros
from . import codes as n


class Pairs:
    def __init__(self) -> None:
        self.count = 0
        self.stamp = 0
        if not c.COMPILED:
            self.in_slot = zeros(n.PAIR_SLOTS)
            self.first = zeros(n.MAX_PAIRS + 1)  # The last is a spare, for any too many.
            self.second = zeros(n.MAX_PAIRS + 1)
            self.joiners = zeros(n.MAX_PAIRS + 1)  # Tiles, summed over the openings.
            self.openings = zeros(n.MAX_PAIRS + 1)
            self.opening = zeros(n.MAX_PAIRS + 1)  # The one that most tiles join them in.
            self.most = zeros(n.MAX_PAIRS + 1)
            self.nearness = zeros(n.MAX_PAIRS + 1)  # The chances of filling two openings, summed.

    def add_join(self, one: int, other: int, opening: int, joiners: int) -> None:
        pair = self.find(min(one, other), max(one, other))
        self.joiners[pair] += joiners
        self.openings[pair] += 1
        if joiners > self.most[pair]:
            self.most[pair] = joiners
            self.opening[pair] = opening

    def add_nearness(self, one: int, other: int, nearness: int) -> None:
        pair = self.find(min(one, other), max(one, other))
        self.nearness[pair] += nearness

    def find(self, first: int, second: int) -> int:
        """It adds the pair if need be. Slots are never cleared, so a stale one counts as free."""
        slot = (first * 37 + second) & n.PAIR_SLOTS - 1
        pair = self.in_slot[slot] & 255
        while pair < self.count and self.in_slot[slot] >> 8 == self.stamp:
            if self.first[pair] == first and self.second[pair] == second:
                return pair
            slot = (slot + 1) & n.PAIR_SLOTS - 1
            pair = self.in_slot[slot] & 255
        pair = self.count
        self.count += pair < n.MAX_PAIRS
        self.in_slot[slot] = self.stamp << 8 | pair
        self.first[pair] = first
        self.second[pair] = second
        self.joiners[pair] = self.openings[pair] = self.most[pair] = self.nearness[pair] = 0
        return pair

    def clear(self) -> None:
        self.count = 0
        self.stamp += 1
