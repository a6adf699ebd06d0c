"""The rolls of the die. Like the deck, they are dealt in advance unless the caller names them."""

from . import codes as c
from . import native, tiles
from .deck import Deck
from .native import zeros
from .rng import MASK_64, Rng

HALF_OF_THE_SEEDS = 0x8000000000000000


def start_generator(rng: Rng, seed: int) -> None:
    """The messages and the rolls have a stream of their own, in that order."""
    rng.state = (seed + HALF_OF_THE_SEEDS) & MASK_64


class Dice:
    def __init__(self) -> None:
        self.size = 0
        self.rolled = 0
        if not c.COMPILED:
            self.rolls = zeros(c.MAX_DECK)

    def copy_from(self, other: "Dice") -> None:
        self.size = other.size
        self.rolled = other.rolled
        native.copy_first(self.size, other.rolls, self.rolls)

    def deal(self, deck: Deck, seed: int, rng: Rng) -> None:
        """A roll for each tile that may bring one. What a seed gives here must never change."""
        start_generator(rng, seed)
        for _ in range(c.MESSAGES):
            rng.bits()
        self.size = 0
        for position in range(deck.size):
            if tiles.TILE_MARKS[deck.order[position]] & c.ROLLING_MARKS:
                self.rolls[self.size] = 1 + rng.below(c.DIE_FACES)
                self.size += 1

    def roll(self, face: int) -> None:
        self.rolls[self.rolled] = face
        self.rolled += 1
        self.size = max(self.size, self.rolled)

    def last_roll(self) -> int:
        return self.rolls[self.rolled - 1]
