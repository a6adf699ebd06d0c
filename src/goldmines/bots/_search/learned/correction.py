"""Adds the network's correction to the evaluator's estimate, and gives the chances of winning."""

from ...._engine import codes as c
from ...._engine import native, scoring
from ...._engine.native import real_zeros, zeros
from ...._engine.state import State
from .. import codes as t
from ..evaluator import Evaluator
from . import codes as n
from .inputs import Inputs
from .network import Network, Runner


def usual_spread(tiles_left: int) -> float:
    """The network says by what factor this is off."""
    return native.sqrt(t.VARIANCE_A_TILE * tiles_left)


def exp_of(power: float) -> float:
    """For a power up to 0. Unlike the C library's, it is the same on every platform."""
    result = max(1 + power / 1024, 0.0)
    for _ in range(10):
        result *= result
    return result


class Correction:
    def __init__(self, evaluator: Evaluator, network: Network) -> None:
        self.evaluator = evaluator
        self.inputs = Inputs(evaluator)
        self.rows = self.inputs.rows
        self.runner = Runner(network)
        self.spread = 0.0  # The standard deviation of the final lead, in points.
        if not c.COMPILED:
            self.settled_sums = zeros(c.MAX_PLAYERS * n.OUTPUTS)
            self.sums = zeros(c.MAX_PLAYERS * n.OUTPUTS)
            self.total = zeros(n.OUTPUTS)
            self.chance = real_zeros(c.MAX_PLAYERS)

    def apply(self, state: State) -> None:
        """The evaluator must just have evaluated the same position."""
        if state.phase == c.PHASE_OVER:
            self.share_the_win(state)
            return
        players = state.base.players
        self.inputs.describe(state)
        self.add_up_features(players)
        factor = 0.0
        for player in range(players):
            at = self.run_player(players, player)
            points = self.sums[player * n.OUTPUTS + n.POINTS]
            points += n.POINTS_A_UNIT * self.runner.outputs[at + n.POINTS]
            self.evaluator.estimate.add_points(player, points * (1.0 / (1 << n.ACTIVATION_BITS)))
            factor += self.runner.outputs[at + n.SPREAD] * (1.0 / (1 << n.ACTIVATION_BITS))
        self.spread = usual_spread(self.evaluator.frontier.bag.size)
        self.spread *= max(1 + factor / players, n.LEAST_SPREAD)
        self.find_chances(state)

    def add_up_features(self, players: int) -> None:
        if self.inputs.kept_settled:
            self.sums[:] = self.settled_sums
        else:
            for index in range(c.MAX_PLAYERS * n.OUTPUTS):
                self.sums[index] = 0
            self.add_rows(0, self.inputs.settled)
            self.settled_sums[:] = self.sums
        self.add_rows(self.inputs.settled, self.rows.count - players)
        for output in range(n.OUTPUTS):
            self.total[output] = 0
        for player in range(players):
            for output in range(n.OUTPUTS):
                self.total[output] += self.sums[player * n.OUTPUTS + output]

    def add_rows(self, start: int, stop: int) -> None:
        for row in range(start, stop):
            at = self.runner.look_up(self.rows.kind[row], self.rows.inputs, row * n.INPUTS)
            first = self.rows.player[row] * n.OUTPUTS
            for output in range(n.OUTPUTS):
                self.sums[first + output] += self.runner.outputs[at + output]

    def run_player(self, players: int, player: int) -> int:
        """Their row begins with the sums of their own rows, and the mean of their rivals'."""
        first = (self.rows.count - players + player) * n.INPUTS
        share = 1024 // (players - 1)
        shift = n.ACTIVATION_BITS - n.INPUT_BITS
        for output in range(n.OUTPUTS):
            own = self.sums[player * n.OUTPUTS + output]
            rivals = max(-(1 << 20), min(self.total[output] - own, 1 << 20)) * share >> 10
            self.rows.inputs[first + output] = max(-n.MAX_SUM, min(own >> shift, n.MAX_SUM))
            rivals = max(-n.MAX_SUM, min(rivals >> shift, n.MAX_SUM))
            self.rows.inputs[first + n.OUTPUTS + output] = rivals
        return self.runner.look_up(n.PLAYER, self.rows.inputs, first)

    def find_chances(self, state: State) -> None:
        """They are the softmax of the estimates, at a temperature that follows the spread."""
        sharpness = self.runner.network.sharpness[state.base.players] / self.spread
        top = -1e9
        for player in range(state.base.players):
            if not state.forfeited >> player & 1:
                top = max(top, self.evaluator.estimate.worth[player])
        total = 0.0
        for player in range(state.base.players):
            self.chance[player] = 0.0
            if not state.forfeited >> player & 1:
                self.chance[player] = exp_of(
                    (self.evaluator.estimate.worth[player] - top) * sharpness
                )
            total += self.chance[player]
        for player in range(state.base.players):
            self.chance[player] = self.chance[player] / total

    def share_the_win(self, state: State) -> None:
        winners = scoring.winners(state)
        self.spread = 0.0
        for player in range(state.base.players):
            self.chance[player] = (winners >> player & 1) * 1.0 / native.count_bits(winners)
