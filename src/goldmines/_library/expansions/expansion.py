"""The parts of an expansion's description. Each has only those that it needs."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from ..._engine.names import by_code
from ..._engine.state import State
from ..parts import Forms
from ..position_text.draft import InAPosition
from ..values import Cell

CAUSES = by_code("CAUSE_")
_NOTHING: Mapping[Any, Any] = MappingProxyType({})

Details = dict[str, Any]
EventReader = Callable[[State, int, int], Details]
"""From the last two numbers of an entry in the ledger to the fields of its `Event`."""
Holdings = Mapping[str, tuple[int, ...]]
Piece = tuple[str, Cell, str | None, int]
"""What lies on a tile and is no player's figure: its kind, cell, spot and how many."""
Mark = tuple[str, Cell, tuple[int, ...]]
"""What is true of a cell for the moment: its kind, the cell and the players concerned."""


class InJCloisterZone(NamedTuple):
    """What JCloisterZone's saves call it."""

    set: str | None = None
    has_editions: bool = True
    other_editions: tuple[str, ...] = ()
    """Sets of the same name that have other tiles."""
    required_elements: tuple[str, ...] = ()
    figure_elements: tuple[str, ...] = ()
    """Each of these turns the expansion on, even without its tiles."""
    ignored_elements: tuple[str, ...] = ()
    """These change nothing where the set is in play."""
    elements_need_set: bool = False
    """Whether the required and the ignored elements are refused without the set."""
    rules: Mapping[str, str] = _NOTHING
    """Each of their optional rules, with the value that we play."""
    figures: Mapping[str, str] = _NOTHING
    """From their name for a figure to ours."""
    deployments: Mapping[str, str] = _NOTHING
    """From their name for a place that takes a figure, and is no feature, to our kind of move."""


class Expansion(NamedTuple):
    forms: Mapping[str, Forms] = _NOTHING
    """For each kind of move that it brings."""
    words: Mapping[str, str] = _NOTHING
    """What else people type for a kind of move, or for a phase, in English and in Romanian.

    Commas part the spellings, and each has one or two words. A key like `crop add` is for the
    word that such a move names, and one like `pass robber` for a pass in that phase.
    """
    refusals: Mapping[str, str] = _NOTHING
    """A sentence for each of its codes of `IllegalMove`."""
    events: Mapping[int, EventReader] = _NOTHING
    unwritten: Mapping[str, Callable[[State, int], Details]] = _NOTHING
    """For a kind of move by a player, what its text leaves out. `showing.unwritten` lists it."""
    holdings: Callable[[State, int], Holdings] = lambda _state, _players: {}
    pieces: Callable[[State], list[Piece]] = lambda _state: []
    marks: Callable[[State, int], list[Mark]] = lambda _state, _players: []
    extras: Callable[[State, int], Details] = lambda _state, _players: {}
    """What a picture shows beside the board, such as the score track, as JSON by its name."""
    categories: tuple[str, ...] = ()
    """The keys that `breakdown` has only with this expansion."""
    start_tile: str | None = None
    position: tuple[InAPosition, ...] = ()
    """Its sections of a position's text, after any that it shares with another."""
    jcz: InJCloisterZone = InJCloisterZone()
