"""Each player's estimated final score, as it is added up.

A term is an amount of something that `codes` names, times a weight that self-play has fitted.
"""

from ..._engine import codes as c
from ..._engine import native
from ..._engine.native import real_zeros
from . import codes as t


class Estimate:
    """`weights` holds TERMS numbers for each stage, and `row` is where this stage's begin."""

    def __init__(self, weights: list[float]) -> None:
        self.weights = weights
        self.row = 0
        self.is_tuning = False
        if not c.COMPILED:
            self.worth = real_zeros(c.MAX_PLAYERS)
            self.amounts = real_zeros(c.MAX_PLAYERS * t.TERMS)
            self.prize = real_zeros(t.PRIZES)

    def add_points(self, player: int, points: float) -> None:
        self.worth[player] += points

    def add(self, player: int, term: int, amount: float) -> None:
        self.worth[player] += self.weights[self.row + term] * amount
        if self.is_tuning:
            self.amounts[player * t.TERMS + term] += amount

    def add_to_each(self, players: int, term: int, amount: float) -> None:
        """`players` has a bit for each."""
        while players:
            self.add(native.lowest_bit(players), term, amount)
            players &= players - 1

    def add_prizes(self, player: int, terms: int, chance: float) -> None:
        """A term for each prize. It is `add` four times over, but keeps the sum in a register."""
        total = 0.0
        for prize in range(t.PRIZES):
            total += self.weights[self.row + terms + prize] * self.prize[prize]
        self.worth[player] += chance * total
        if self.is_tuning:
            for prize in range(t.PRIZES):
                self.amounts[player * t.TERMS + terms + prize] += chance * self.prize[prize]
