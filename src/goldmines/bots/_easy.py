"""`easy`: takes the best-looking turn, and never thinks of the reply."""

from .._library.expansions.gold import gold_points
from .._library.game import Game
from .._library.move import Move, move_of
from .._library.values import Phase
from ._bot import BuiltInBot
from ._search.dominance import sensible_moves
from ._search.terms import gold

# What having 0 to 7 followers in hand is worth: the last ones count most.
_WORTH_OF_SUPPLY = (0.0, 4.0, 7.0, 9.0, 10.5, 11.5, 12.25, 13.0)
# With fewer turns left than this, followers in hand and gold on the board fade in worth.
_FADING_TURNS = 8
_CHANCE_OF_COMPLETING = 0.5
# Holding a nugget also brings the next step of the gold table nearer.
_PROMISE_OF_A_NUGGET = 1.0


class EasyBot(BuiltInBot):
    def _decide(self, game: Game, moves: list[Move]) -> Move:
        game = game._blind()
        moves = _sensible(game)
        turns_left = sum(game.remaining.values()) / game.players
        evaluator = _Evaluator(game.to_move, future=min(1.0, turns_left / _FADING_TURNS))
        leads = [evaluator.lead_after(game, move) for move in moves]
        best = max(leads)
        return self._random.choice(
            [m for m, lead in zip(moves, leads, strict=True) if lead == best]
        )


def _sensible(game: Game) -> list[Move]:
    return list(map(move_of, sensible_moves(game._state)))


def _sequels(game: Game) -> list[Move]:
    """It thinks of a portal, the fairy and the princess only once the tile is down."""
    moves = _sensible(game)
    if game.phase == Phase.FIGURE:
        return [move for move in moves if move.cell is None] or moves
    return moves


class _Evaluator:
    def __init__(self, player: int, future: float) -> None:
        self.player = player
        self.future = future

    def lead_after(self, game: Game, move: Move) -> float:
        """The lead at the end of the turn, if the rest of it is played as well as can be."""
        game = game.copy()
        game.play(move)
        while not game._is_between_turns:
            if game.is_chance:
                outcomes = game.chance_outcomes()
                return sum(odds * self.lead_after(game, outcome) for outcome, odds in outcomes)
            if game.to_move == self.player and not game._is_routine:
                return max(self.lead_after(game, sequel) for sequel in _sequels(game))
            game.play(game._quick_choice())
        worth = self.worth(game)
        mine = worth.pop(self.player)
        return mine - sum(worth) / len(worth)

    def worth(self, game: Game) -> list[float]:
        """Each player's projected score, and the promise of their followers and of gold."""
        in_reach = gold.in_reach(game._state)
        return [
            points + self.future * (_WORTH_OF_SUPPLY[supply] + _promise_of_gold(held, near))
            for points, supply, held, near in zip(
                game.projected_scores, game.supply, game.gold, in_reach, strict=True
            )
        ]


def _promise_of_gold(held: int, in_reach: int) -> float:
    gain = gold_points(held + in_reach) - gold_points(held) + _PROMISE_OF_A_NUGGET * in_reach
    return _PROMISE_OF_A_NUGGET * held + _CHANCE_OF_COMPLETING * gain
