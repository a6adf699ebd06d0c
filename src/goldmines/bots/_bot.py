"""What a bot is, and what ours have in common."""

from abc import ABC, abstractmethod
from random import Random
from typing import Protocol, runtime_checkable

from .._library.errors import IllegalMove, brief
from .._library.game import Game
from .._library.move import Move


@runtime_checkable
class Bot(Protocol):
    def choose(self, game: Game) -> Move:
        """A legal move for `game.to_move`. The game is left as it was."""


class BuiltInBot(ABC):
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, game: Game) -> Move:
        if not isinstance(game, Game):
            raise TypeError(f"a bot chooses in a Game, not in {brief(game)}")
        if game.is_over:
            raise IllegalMove("there is nothing to choose: the game is over", "game_over")
        if game.is_chance:
            outcomes, odds = zip(*game.chance_outcomes(), strict=True)
            outcome: Move = self._random.choices(outcomes, odds)[0]
            return outcome
        moves = game.legal_moves()
        return moves[0] if len(moves) == 1 else self._decide(game, moves)

    @abstractmethod
    def _decide(self, game: Game, moves: list[Move]) -> Move: ...
