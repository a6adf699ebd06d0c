"""A small network for each kind of row: three dense layers, in fixed point."""

from ...._engine import codes as c
from ...._engine.native import real_zeros, zeros
from . import codes as n
from . import vectors


def weights_a_kind(width: int) -> int:
    return (n.INPUTS + 1) * width + (width + 1) * n.MIDDLE + (n.MIDDLE + 1) * n.OUTPUTS


class Network:
    """It never changes, so threads share one. `sharpness` is for two players, three and so on."""

    def __init__(self, width: int, weights: list[int], sharpness: list[float]) -> None:
        if not (0 < width <= n.MAX_WIDTH and width % n.OUTPUTS == 0):
            raise ValueError(f"a width is a multiple of {n.OUTPUTS} up to {n.MAX_WIDTH}")
        if len(weights) != n.ROW_KINDS * weights_a_kind(width):
            raise ValueError("the number of weights does not suit the width")
        self.width = width
        if not c.COMPILED:
            self.weights = zeros(len(weights))
            self.sharpness = real_zeros(c.MAX_PLAYERS + 1)
        for index in range(len(weights)):
            self.weights[index] = weights[index]
        for players in range(2, c.MAX_PLAYERS + 1):
            self.sharpness[players] = sharpness[players - 2]


class Runner:
    """Runs a network for one thread. Most rows recur, so it remembers their outputs."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.runs = 0
        if not c.COMPILED:
            self.wide = zeros(n.MAX_WIDTH)
            self.middle = zeros(n.MIDDLE)
            self.known = zeros(1 << n.CACHE_BITS)
            self.outputs = zeros(n.OUTPUTS << n.CACHE_BITS)

    def look_up(self, kind: int, rows: list[int], first: int) -> int:
        """Where in `outputs` those of a row lie, until the next call."""
        key = vectors.fingerprint(rows, first, n.INPUTS) ^ kind + 1
        slot = key >> 64 - n.CACHE_BITS
        if self.known[slot] != key:
            self.known[slot] = key
            self.run(kind, rows, first, slot * n.OUTPUTS)
        return slot * n.OUTPUTS

    def run(self, kind: int, rows: list[int], first: int, place: int) -> None:
        self.runs += 1
        width = self.network.width
        start = kind * weights_a_kind(width)
        shift = n.INPUT_BITS + n.WEIGHT_BITS - n.ACTIVATION_BITS
        # fmt: off
        vectors.dense(self.network.weights, start, rows, first, n.INPUTS,
                      self.wide, 0, width, shift, 0, n.MAX_ACTIVATION)
        start += (n.INPUTS + 1) * width
        vectors.dense(self.network.weights, start, self.wide, 0, width,
                      self.middle, 0, n.MIDDLE, n.WEIGHT_BITS, 0, n.MAX_ACTIVATION)
        start += (width + 1) * n.MIDDLE
        vectors.dense(self.network.weights, start, self.middle, 0, n.MIDDLE,
                      self.outputs, place, n.OUTPUTS, n.WEIGHT_BITS, -n.MAX_OUTPUT, n.MAX_OUTPUT)
        # fmt: on
