"""A position while it is read, and what an expansion gives to have its part written and read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..._engine import codes as c
from ..._engine import reading
from ..._engine.state import State
from ..._tiles import SPOTS, TILES
from ..cells import key_of
from ..values import Cell, Phase
from .faults import fault
from .sections import COUNTS, Sections, Written, check_count, within

BEFORE_FIGURE = (Phase.GOLD, Phase.MAGIC, Phase.ROBBER, Phase.FIGURE, Phase.ROLL, Phase.LAND)
BEFORE_SCORING = (*BEFORE_FIGURE, Phase.FERRY, Phase.DRAGON)


@dataclass(kw_only=True, eq=False, repr=False)
class Draft:
    """Its tiles, figures and scores are in the state before an expansion reads its sections."""

    sections: Sections
    state: State
    players: int
    phase: Phase
    board: Mapping[Cell, tuple[str, int]]
    laid: Cell | None
    """Where this turn's tile lies, once it does."""
    scores: tuple[int, ...] = ()
    ferries_moved: int = 0
    """How many this turn may have laid or moved, at most."""
    dice: bytes = b""
    messages: bytes = b""

    @property
    def is_parting(self) -> bool:
        """Whether the phase `magic` is the one after the ferries."""
        return self.sections.has_flag("parting") and self.phase == Phase.MAGIC

    @property
    def is_before_figure(self) -> bool:
        """Whether this turn's tile is laid, and its figure is not."""
        return self.phase in BEFORE_FIGURE and not self.is_parting

    def tile_on(self, section: str, cell: Cell) -> int:
        if cell not in self.board:
            raise fault("no_tile", cell, section=section)
        return reading.tile_at(self.state, key_of(cell))

    def segment_on(self, section: str, cell: Cell, spot: str) -> int:
        segment = reading.segment_at(self.state, self.tile_on(section, cell), SPOTS.index(spot))
        if segment == c.NONE:
            raise fault("no_such_spot", cell, section=section, spot=spot)
        return segment

    def showing(self, mark: str) -> list[Cell]:
        """The cells whose tiles have a mark."""
        return [cell for cell, (tile, _) in self.board.items() if mark in TILES[tile].marks]

    def player(self, section: str, number: int) -> int:
        return within(section, number, 0, self.players - 1)

    def for_each_player(self, section: str, most: int) -> tuple[int, ...]:
        """Zeros if the section is left out."""
        if section not in self.sections:
            return (0,) * self.players
        (counts,) = self.sections.one(section, COUNTS)
        check_count(section, counts, self.players)
        return tuple(within(section, count, 0, most) for count in counts)

    def allow_only_in(self, section: str, *phases: Phase) -> None:
        self.allow_only_if(section, self.phase in phases)

    def allow_only_if(self, section: str, has_a_place: bool) -> None:
        if section in self.sections and not has_a_place:
            raise fault("not_in_phase", section=section, phase=self.phase.value)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class InAPosition:
    """An expansion's part of a position's text."""

    sections: tuple[str, ...] = ()
    phases: tuple[Phase, ...] = ()
    """Those that only it brings."""
    write: Callable[[State, int], Written] = lambda _state, _players: {}
    read: Callable[[Draft], None] = lambda _draft: None
    """Checks its sections, and puts its pieces in the state."""
    faults: Mapping[str, str] = field(default_factory=dict)
    """A sentence for each of its codes of `PositionError`."""
