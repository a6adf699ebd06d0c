"""What the bots that search have in common: a turn is planned whole, on one budget."""

import threading
from abc import abstractmethod

from .._library.game import Game
from .._library.move import Move
from .._library.values import Phase
from ._bot import BuiltInBot


class PlanningBot(BuiltInBot):
    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._seed = seed
        self._plan: list[tuple[Game, Move]] = []
        self._thinking = threading.Lock()  # The search works in its own arrays, without the GIL.

    @abstractmethod
    def stop(self) -> None:
        """From any thread: think no more, so that `choose` returns the best found so far."""

    @abstractmethod
    def _plan_turn(self, game: Game) -> list[Move]: ...

    def _decide(self, game: Game, moves: list[Move]) -> Move:
        """A turn is planned whole at its first decision, which therefore spends the budget."""
        position = game.reshuffled(0)
        with self._thinking:
            for planned, move in self._plan:
                if position == planned:
                    return move
            turn = self._plan_turn(position)
            self._plan = []
            for move in turn:
                self._plan.append((position.copy(), move))
                position.play(move)
            return turn[0]

    def _has_planned(self, game: Game) -> bool:
        """Whether an earlier decision of this same turn has spent its budget."""
        if not self._plan or game.phase == Phase.TILE:  # A message may come before the tile.
            return False
        planned, move = self._plan[-1]
        made = [*planned._moves, move._code]
        return game.turn == planned.turn and game._moves[: len(made)] == made

    def _seed_for(self, game: Game) -> int:
        return self._seed ^ len(game._moves) << 32
