"""The points at which an expansion adds to the coach's explanations."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from ...._library.game import Game
from ...._library.values import Event, Feature
from ..facts import Fact


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Expansion:
    good: tuple[str, ...] = ()
    """Its kinds of fact that are good for the player whom they are about."""
    recallable: tuple[str, ...] = ()
    """Its figures that can be taken back, and so are never trapped."""
    spoils: Callable[[Sequence[Event], int], Iterable[Fact]] = _nothing
    """What a player took beside the points of a completed feature, by the turn's events."""
    prospects: Callable[[Feature, Sequence[Feature], int], Iterable[Fact]] = _nothing
    """What a feature promises a player, beyond the parts of it that they held before."""
    effects: Callable[[Sequence[Event], int, float], Iterable[tuple[float, Fact]]] = _nothing
    """What else the events gave the mover, each with its worth. It is told that of the tempo."""
    offers: Mapping[str, Callable[[Event], object]] = field(default_factory=dict)
    """Kinds of fact about the next player's turn, each with the test of an event of theirs."""
    final_points: Callable[[Game, int], int] = lambda *_: 0
    """What a player's holdings score if the game ends now."""
