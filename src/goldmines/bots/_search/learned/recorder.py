"""Replays a game for training, and keeps the rows of each position between two turns."""

from ...._engine import chance, turn
from ...._engine import codes as c
from ...._engine.state import State
from ..evaluator import Evaluator
from . import codes as n
from . import vectors
from .inputs import Inputs

Recorded = tuple[int, int, list[float], bytes, bytes, bytes]
"""The moves made, the tiles left, each player's linear estimate, and the rows' inputs, kinds and
players. The last position is the end, with the final scores and no rows."""


class Recorder:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.inputs = Inputs(evaluator)
        self.state = State()

    def replay(self, start: State, moves: list[int]) -> list[Recorded]:
        """The moves are a whole game's, and have been checked. Chance follows the deal."""
        self.state.copy_from(start)
        positions = []
        for index in range(len(moves)):
            turn.make_move(self.state, moves[index])
            while self.state.decider == c.CHANCE:
                if turn.is_between_turns(self.state):
                    positions.append(self.record(index + 1))
                turn.make_move(self.state, chance.dealt_move(self.state))
        positions.append(self.record(len(moves)))
        return positions

    def record(self, moves_made: int) -> Recorded:
        self.evaluator.count_tiles(self.state)
        self.evaluator.frontier.scan(self.state.base)
        self.evaluator.evaluate(self.state)
        count = 0
        if self.state.phase != c.PHASE_OVER:
            self.inputs.describe(self.state)
            count = self.inputs.rows.count
        return (
            moves_made,
            self.evaluator.frontier.bag.size,
            [self.evaluator.estimate.worth[player] for player in range(self.state.base.players)],
            vectors.as_bytes(self.inputs.rows.inputs, count * n.INPUTS),
            vectors.as_bytes(self.inputs.rows.kind, count),
            vectors.as_bytes(self.inputs.rows.player, count),
        )
