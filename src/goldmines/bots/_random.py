"""`random`: any legal move is as likely as the next."""

from .._library.game import Game
from .._library.move import Move
from ._bot import BuiltInBot


class RandomBot(BuiltInBot):
    def _decide(self, game: Game, moves: list[Move]) -> Move:
        return self._random.choice(moves)
