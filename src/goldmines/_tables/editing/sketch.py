"""A position in the making, which the rules need not be able to hold."""

from collections import Counter
from dataclasses import dataclass

from goldmines import TILES
from goldmines._library.parts import AT_CELL, CELL
from goldmines._library.position_text.faults import fault
from goldmines._library.position_text.sections import COUNT, COUNTS, Written, entries, entry, joined
from goldmines._library.position_text.tiles import Board, whole_set
from goldmines._library.position_text.writer import A_FIGURE, A_TILE, tiles_text, written_rules
from goldmines._library.setup import Setup
from goldmines._library.values import Cell, Figure
from goldmines._tiles import Segment

COUNTED = {"scores": None, "gold": "gold"} | dict.fromkeys(("wine", "grain", "cloth"), "traders")
"""The sections that have a number for each player, with the expansion that each needs."""
PIECES = {
    "ferry": "ferries",
    "mage": "mage",
    "witch": "mage",
    "dragon": "dragon",
    "fairy": "dragon",
}
"""Those that belong to nobody, with their expansions."""


@dataclass(frozen=True)
class Piece:
    kind: str
    cell: Cell
    spot: str | None = None
    """For a ferry, the two edges that it joins."""


@dataclass(kw_only=True)
class Sketch:
    """Whatever is on the board lies on a tile, and on a spot which that tile has."""

    setup: Setup
    board: Board
    figures: list[Figure]
    nuggets: Counter[Cell]
    pieces: list[Piece]
    fairy_follower: Figure | None
    counts: dict[str, list[int]]
    player: int
    hand: str | None
    aside: Counter[str]
    """Tiles of the set that are neither used nor in the bag. A deck's extra copies are negative."""
    others: dict[str, str]
    """The sections that the editor does not take apart, as they were written."""

    @property
    def unused(self) -> Counter[str]:
        """The tiles of the set that are neither on the board nor in hand. It can be negative."""
        unused = whole_set(self.setup.expansions)
        unused.subtract(tile for tile, _ in self.board.values())
        unused.subtract([self.hand] if self.hand else [])
        return unused

    @property
    def bag(self) -> Counter[str]:
        return self.unused - self.aside

    @property
    def is_within_a_turn(self) -> bool:
        """Or after the end."""
        return self.others["phase"] not in ("draw", "tile")

    def take_out(self, tile: str) -> None:
        """Before a tile is used. If the bag has none, it is one of those that were put aside."""
        if not self.bag[tile] and self.aside[tile] > 0:
            self.aside[tile] -= 1

    def set_figures(self, figures: list[Figure]) -> None:
        """The fairy stays on her tile if her follower leaves."""
        self.figures = figures
        if self.fairy_follower not in figures:
            self.fairy_follower = None

    def tile_at(self, section: str, cell: Cell) -> tuple[str, int]:
        if cell not in self.board:
            raise fault("no_tile", cell, section=section)
        return self.board[cell]

    def segment_at(self, section: str, cell: Cell, spot: str) -> Segment:
        """As it lies, by any of its names."""
        tile, rotation = self.tile_at(section, cell)
        for segment in (each.rotated(rotation) for each in TILES[tile].segments):
            if spot in [segment.spot, *(f"{segment.kind} {edge}" for edge in segment.edges)]:
                return segment
        raise fault("no_such_spot", cell, section=section, spot=spot)

    def text(self) -> str:
        tiles = [(tile, cell, rotation) for cell, (tile, rotation) in self.board.items()]
        others = dict(self.others)
        phase = others.pop("phase")
        text = joined(
            {
                **written_rules(self.setup),
                "tiles": entries(A_TILE, tiles),
                "figures": " / ".join(map(_figure_text, self.figures)) or None,
                "nuggets": entries((COUNT, AT_CELL), [(n, at) for at, n in self.nuggets.items()]),
                **self._pieces(),
                **{name: COUNTS.write(each) for name, each in self.counts.items() if any(each)},
                **others,
                "bag": self._bag_text(),
                "player": str(self.player),
                "hand": self.hand,
                "phase": phase,
            }
        )
        return text.encode(errors="replace").decode()  # No address can hold half an emoji.

    def _pieces(self) -> Written:
        places: dict[str, list[str]] = {kind: [] for kind in PIECES}
        for piece in self.pieces:
            cell = CELL.write(piece.cell)
            places[piece.kind].append(f"{piece.spot} at {cell}" if piece.spot else cell)
        if self.fairy_follower:
            places["fairy"] = [_figure_text(self.fairy_follower)]
        places["ferries"] = places.pop("ferry")
        return {section: " / ".join(texts) or None for section, texts in places.items()}

    def _bag_text(self) -> str:
        """Only `rest` makes the reader count the copies, so it is used wherever it can be."""
        if -self.aside:
            return tiles_text(self.bag) or "empty"
        return f"rest less {tiles_text(+self.aside)}" if +self.aside else "rest"


def _figure_text(figure: Figure) -> str:
    return entry(A_FIGURE, (figure.kind, figure.spot, figure.cell, figure.player))
