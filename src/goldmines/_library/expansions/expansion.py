"""The parts of an expansion's description. Each has only those that it needs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..._engine.state import State
from ..parts import Forms

Details = dict[str, Any]
EventReader = Callable[[State, int, int], Details]
"""From the last two numbers of an entry in the ledger to the fields of its `Event`."""


@dataclass(frozen=True, kw_only=True)
class InJCloisterZone:
    """What JCloisterZone's saves call it."""

    set: str | None = None
    has_editions: bool = True
    required_elements: tuple[str, ...] = ()
    figure_elements: tuple[str, ...] = ()
    """Each of these turns the expansion on, even without its tiles."""
    ignored_elements: tuple[str, ...] = ()
    """These change nothing where the set is in play."""
    figures: Mapping[str, str] = field(default_factory=dict)
    """From their name for a figure to ours."""
    deployments: Mapping[str, str] = field(default_factory=dict)
    """From their name for a place that takes a figure, and is no feature, to our kind of move."""


@dataclass(frozen=True, kw_only=True)
class Expansion:
    forms: Mapping[str, Forms] = field(default_factory=dict)
    """For each kind of move that it brings."""
    refusals: Mapping[str, str] = field(default_factory=dict)
    """A sentence for each of its codes of `IllegalMove`."""
    events: Mapping[int, EventReader] = field(default_factory=dict)
    start_tile: str | None = None
    jcz: InJCloisterZone = InJCloisterZone()
