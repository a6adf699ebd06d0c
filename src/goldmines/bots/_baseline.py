"""The linear evaluation of `medium`, `hard` and `expert`, to compare with or to build on."""

from collections.abc import Callable, Sequence
from math import fsum
from threading import Lock
from typing import Any, ClassVar

from .._engine import driver, reading
from .._library.errors import brief
from .._library.game import Game
from .._library.values import Phase
from . import _weights
from ._feature_names import BY_FIRST_TERM
from ._search import codes as t
from ._search.evaluator import Evaluator, stage_of
from ._search.insight import estimates


class Baseline:
    """Each player's estimate is the sum of their `features`, each times one of the `weights`.

    It judges the moment before a draw. A tile in hand goes back in the bag, and a turn that has
    begun is finished with no figure, by quick choices and by the odds.
    """

    names: ClassVar[tuple[str, ...]] = (
        "points",
        *(name for names in BY_FIRST_TERM.values() for name in names),
    )

    def __init__(self) -> None:
        self._evaluator = Evaluator(_weights.tuned(), True, True)
        self._lock = Lock()  # The evaluator has one working space.

    def evaluate(self, game: Game) -> tuple[float, ...]:
        """Each player's final score, as estimated."""
        return tuple(self._between_turns(game, lambda at: estimates(self._evaluator, at._state)))

    def features(self, game: Game) -> tuple[tuple[float, ...], ...]:
        """For each player, the amount of each of `names`."""
        amounts, size = self._between_turns(game, self._amounts), len(self.names)
        return tuple(tuple(amounts[first : first + size]) for first in range(0, len(amounts), size))

    def weights(self, game: Game) -> tuple[float, ...]:
        """The points that one of each of `names` is worth, at this stage of the game."""
        return _weights_before(_without_the_deal(game))

    def _amounts(self, game: Game) -> list[float]:
        worths, amounts = self._evaluator.explain(game._state)
        weights, found = _weights_before(game)[1:], []
        for player, worth in enumerate(worths):
            own = amounts[player * t.TERMS : (player + 1) * t.TERMS]
            found += [round(worth - fsum(map(float.__mul__, own, weights)), 6), *own]
        return found

    def _between_turns(self, game: Game, measure: Callable[[Game], list[float]]) -> list[float]:
        game = _without_the_deal(game)
        with self._lock:
            return _once_finished(game, measure)

    def __reduce__(self) -> tuple[Any, ...]:
        return Baseline, ()


def _without_the_deal(game: Game) -> Game:
    """A copy that stops wherever chance decides, with any tile in hand put back."""
    if not isinstance(game, Game):
        raise TypeError(f"the baseline evaluates a Game, not {brief(game)}")
    game = game.copy()
    driver.draw_by_hand(game._state)
    if game.phase == Phase.TILE:
        driver.put_back(game._state)
    return game


def _once_finished(game: Game, measure: Callable[[Game], list[float]]) -> list[float]:
    """It plays on in the game that it is given."""
    while not game._is_between_turns:
        if game.is_chance:
            shares: list[Sequence[float]] = []
            for outcome, odds in game.chance_outcomes():
                sequel = game.copy()
                sequel.play(outcome)
                shares.append([odds * value for value in _once_finished(sequel, measure)])
            return list(map(fsum, zip(*shares, strict=True)))
        game.play(game._quick_choice())
    return measure(game)


def _weights_before(game: Game) -> tuple[float, ...]:
    first = stage_of(len(reading.undrawn(game._state)), game.players) * t.TERMS
    return (1.0, *_weights.tuned()[first : first + t.TERMS])
