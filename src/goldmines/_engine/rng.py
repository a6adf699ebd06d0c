"""SplitMix64. Seeded decks depend on it, so its output must never change."""

from . import codes as c

MASK_64 = 0xFFFFFFFFFFFFFFFF
FRACTION_MASK = MASK_64 >> 64 - c.FRACTION_BITS
GAMMA = 0x9E3779B97F4A7C15
MIX_1 = 0xBF58476D1CE4E5B9
MIX_2 = 0x94D049BB133111EB
MULTIPLIER = 0xD1342543DE82EF95  # Steele and Vigna's, for a linear congruential generator.


class Rng:
    def __init__(self, seed: int) -> None:
        self.state = seed

    def scramble(self, seed: int) -> None:
        """Start from a mixed seed. Unmixed, seeds 0, 1, 2… give slightly related streams."""
        self.state = seed
        self.state = self.bits()

    def bits(self) -> int:
        """The next 64 random bits."""
        self.state = (self.state + GAMMA) & MASK_64
        mixed = ((self.state ^ (self.state >> 30)) * MIX_1) & MASK_64
        mixed = ((mixed ^ (mixed >> 27)) * MIX_2) & MASK_64
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        """A number from 0 to bound - 1, each as likely as the next to within 2**-32."""
        return ((self.bits() >> 32) * bound) >> 32

    def quickly_below(self, bound: int) -> int:
        """The same by a plainer generator, good enough for a playout. It is free to change."""
        return ((self.quick_bits() >> 32) * bound) >> 32

    def quick_fraction(self) -> int:
        return self.quick_bits() >> 64 - c.FRACTION_BITS

    def quick_bits(self) -> int:
        """The higher ones are the more random."""
        self.state = (self.state * MULTIPLIER + 1) & MASK_64
        return self.state
