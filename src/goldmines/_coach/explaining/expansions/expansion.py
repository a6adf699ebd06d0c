"""The points at which an expansion adds to the coach's explanations."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from ...._library.game import Game
from ...._library.move import Move
from ...._library.values import Cell, Event, Feature
from ..facts import Fact, Reason

Place = tuple[Cell, str]


@dataclass(frozen=True, slots=True)
class Note:
    """Something that a move does."""

    fact: Fact
    topic: str | Place
    """A place stands for its feature, whose kind the fact is given."""
    worth: float = 0
    """To the fact's player, beyond what the evaluator finds in features and hands."""
    is_departure: bool = False
    """Whether the fact's figure goes back to its owner."""


@dataclass(frozen=True, slots=True)
class Fork:
    """The decision at which two turns part."""

    position: Game
    move: Move
    """That of the better turn."""
    better: Game
    worse: Game
    """Both are at the turn's end."""


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Expansion:
    good: tuple[str, ...] = ()
    """Its kinds of fact that are good for the player whom they are about."""
    bad: tuple[str, ...] = ()
    own_only: tuple[str, ...] = ()
    """Its kinds of fact that are told only of the player who is judged."""
    notes: Callable[[Game, Move, Game], Iterable[Note]] = _nothing
    """What a move does, from the position before it and the one at the turn's end."""
    recallable: tuple[str, ...] = ()
    """Its figures that can be taken back, and so are never trapped."""
    spoils: Callable[[Sequence[Event], int], Iterable[Fact]] = _nothing
    """What a player took beside the points of a completed feature, by the turn's events."""
    prospects: Callable[[Feature, Sequence[Feature], int], Iterable[Fact]] = _nothing
    """What a feature promises a player, beyond the parts of it that they held before."""
    effects: Callable[[Sequence[Event], int, float], Iterable[tuple[float, Fact]]] = _nothing
    """What else the events gave a player, each with its worth. It is told that of the tempo."""
    forks: Callable[[Fork], Iterable[tuple[float, Reason]]] = _nothing
    """What the better move at one of its own decisions gains, with the worth of that."""
    compared: tuple[str, ...] = ()
    """The kinds of fact in those reasons."""
    final_points: Callable[[Game, int], int] = lambda *_: 0
    """What a player's holdings score if the game ends now."""
