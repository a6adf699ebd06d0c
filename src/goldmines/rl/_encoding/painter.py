"""Paints a graph's rows on square planes."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..._library.parts import FIGURE_KINDS
from ..._tiles import EDGES
from .channels import PAIRS
from .places import PLACES

Table = dict[str, NDArray[Any]]
"""Each column by its name."""

_KINDS = {1: "road", 2: "city", 3: "field", 5: "monastery", 6: "garden"}
_OF_A_FEATURE = (
    *("points", "points_if_complete", "open_ends", "nuggets"),
    *("own", "rival", "wine", "grain", "cloth"),
)


def centres_and_size(tiles: Table, games: int) -> tuple[NDArray[np.int32], int]:
    """The middle cell of each board, and the side of a square that shows every open cell.

    Of two middles it takes that nearer the start tile, so that a symmetry keeps the choice.
    """
    cells = np.stack([tiles["x"], tiles["y"]], 1)
    least, most = np.zeros((2, games, 2), np.int32)  # Every board has a tile at 0,0.
    np.minimum.at(least, tiles["game"], cells)
    np.maximum.at(most, tiles["game"], cells)
    centres = ((least + most) / 2).astype(np.int32)
    reach = np.abs(cells - centres[tiles["game"]]).max(initial=0) + 1
    return centres, int(2 * reach + 1)


class Painter:
    def __init__(self, names: tuple[str, ...], centres: NDArray[np.int32], size: int) -> None:
        self.planes = np.zeros((len(centres), len(names), size, size), np.int16)
        self._channels = {name: channel for channel, name in enumerate(names)}
        self._corners = centres - size // 2

    def where(self, table: Table) -> NDArray[Any]:
        """The game, the row and the column of each of a table's cells."""
        left, top = self._corners[table["game"]].T
        return np.stack([table["game"], table["y"] - top, table["x"] - left], 1)

    def paint_board(self, graph: Mapping[str, Table], players: int) -> None:
        tiles, cells, segments = graph["tiles"], graph["cells"], graph["segments"]
        self._add("open", self.where(cells), 1)
        self._add("fitting", self.where(cells), cells["fitting"])
        self._paint_tiles(tiles)
        where, places = self.where(tiles)[segments["tile"]], segments["places"]
        for code, kind in _KINDS.items():
            is_so = graph["features"]["kind"][segments["feature"]] == code
            self._spread(kind, where, places, is_so)
        for name in _OF_A_FEATURE:
            self._spread(name, where, places, graph["features"][name][segments["feature"]])
        for name in ("mage", "witch"):
            self._spread(name, where, places, segments[name])
        for pair in PAIRS:
            both = sum(1 << EDGES.index(edge) for edge in pair.split())
            self._add(f"joined {pair}", where, places & both == both)
        on = graph["figures"]["segment"]
        self._paint_figures(graph["figures"], where[on], places[on], players)

    def _paint_tiles(self, tiles: Table) -> None:
        where = self.where(tiles)
        self._add("tile", where, 1)
        self._add("gold", where, tiles["nuggets"])
        self._add("own_claim", where, tiles["claimants"] & 1)
        self._add("rival_claim", where, tiles["claimants"] > 1)
        for name in ("new", "flight", "movable", "dragon", "walked", "fairy"):
            self._add(name, where, tiles[name])
        for name in ("river", "ferry"):
            self._spread(name, where, tiles[name], 1)

    def _paint_figures(self, figures: Table, where: Any, places: Any, players: int) -> None:
        for seat in range(players):
            self._spread(f"figures_{seat}", where, places, figures["player"] == seat)
        for code, kind in enumerate(FIGURE_KINDS.values(), 1):
            self._spread(kind, where, places, figures["kind"] == code)
        self._spread("with_fairy", where, places, figures["fairy"])

    def _spread(self, what: str, where: Any, places: Any, amounts: Any) -> None:
        """Each row's amount goes to every one of its places that has a plane."""
        channels = np.array([self._channels.get(f"{what} {place}", -1) for place in PLACES])
        if channels.max() >= 0:
            amounts = np.broadcast_to(amounts, places.shape)
            shown = np.flatnonzero(amounts)
            rows, place = np.nonzero(
                places[shown, None] >> np.arange(len(PLACES)) & (channels >= 0)
            )
            self._add_to(channels[place], where[shown[rows]], amounts[shown[rows]])

    def _add(self, name: str, where: Any, amounts: Any) -> None:
        if name in self._channels:
            self._add_to(self._channels[name], where, amounts)

    def _add_to(self, channels: Any, where: Any, amounts: Any) -> None:
        game, row, column = where.T
        np.add.at(self.planes, (game, channels, row, column), np.asarray(amounts, np.int16))
