"""`PlaneEncoder`: positions as square planes around the board, with actions to match."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..._engine import codes as c
from ..._engine.shapes import DISTINCT_ROTATIONS, TYPE_OF
from ..._library.checking import checked_integer, checked_list
from ..._library.game import Game
from ..._library.move import Move
from ..._tiles import EDGES, ROTATIONS
from . import channels
from .graphs import MOST_GAMES, Arrays, GraphEncoder, check_encoding, tile_images
from .painter import Painter, Table, centres_and_size
from .places import PLACES
from .symmetry import Symmetry, checked_symmetry

_LARGEST = 2 * c.MAX_TILES + 1


class PlaneEncoder:
    """Turns the games of one set-up into planes. docs/networks.md describes them.

    They have `size` cells a side, or by default as few as show all the boards of a call.
    """

    version: ClassVar[int] = 1

    def __init__(
        self, players: int = 2, *, expansions: Iterable[str] = ("gold",), size: int | None = None
    ) -> None:
        self._graphs = graphs = GraphEncoder(players, expansions=expansions)
        self._size = None if size is None else checked_integer("size", size, 3, _LARGEST)
        if self._size is not None and self._size % 2 == 0:
            raise ValueError(f"size must be odd, so that a cell lies in the middle, not {size}")
        game = Game(graphs.players, expansions=graphs.expansions, deck=[])
        self._planes = channels.of_observation(game)
        self._action_planes, self._other_actions = channels.of_actions(game)
        self._action_channels = {name: at for at, name in enumerate(self._action_planes)}
        self._number_tables = ["games", "players", "bag"]
        self._number_tables += ["pile"] * ("messengers" in graphs.expansions)

    @property
    def planes(self) -> tuple[str, ...]:
        return self._planes

    @property
    def numbers(self) -> tuple[str, ...]:
        """The names of what lies on no cell, after the tables and columns of a graph."""
        seats = [f"players {seat}" for seat in range(self._graphs.players)]
        return tuple(
            f"{row} {column}"
            for table in self._number_tables
            for row in (seats if table == "players" else [table])
            for column in self._graphs.columns[table][1:]
        )

    @property
    def action_planes(self) -> tuple[str, ...]:
        return self._action_planes

    @property
    def other_actions(self) -> tuple[str, ...]:
        """Those that follow the action planes."""
        return self._other_actions

    def encode(self, games: Iterable[Game]) -> Arrays:
        """A row for each game, from the side of its player to move."""
        games = checked_list("games", games, MOST_GAMES, "games")
        arrays = self._graphs.encode(games)
        graph = {
            table: dict(zip(names, arrays[table].T, strict=True))
            for table, names in self._graphs.columns.items()
        }
        centres, size = centres_and_size(graph["tiles"], len(games))
        if self._size is not None and size > self._size:
            raise ValueError(f"a board needs planes of size {size}, and these have {self._size}")
        painter = Painter(self._planes, centres, self._size or size)
        painter.paint_board(graph, self._graphs.players)
        moves = self._moves(games, graph, painter)
        numbers = [
            arrays[table][:, 1:].reshape(len(games), -1 if games else 0)
            for table in self._number_tables
        ]
        return {
            "planes": painter.planes,
            "numbers": np.hstack(numbers).reshape(len(games), len(self.numbers)),
            "centre": centres,
            "action_mask": (moves != c.NONE).astype(np.int8),
            "moves": moves,
        }

    def _moves(self, games: list[Game], graph: Mapping[str, Table], painter: Painter) -> Any:
        size = painter.planes.shape[-1]
        first_other = len(self._action_planes) * size * size
        moves = np.full((len(games), first_other + len(self._other_actions)), c.NONE, np.int16)
        on_cell, on_tile = (painter.where(graph[table]) for table in ("cells", "tiles"))
        columns = (graph["actions"][name].tolist() for name in ("cell", "tile", "places", "player"))
        actions = zip(*columns, strict=True)
        for number, game in enumerate(games):
            for index, move in enumerate(() if game.is_chance else game.legal_moves()):
                cell, tile, places, seat = next(actions)
                if cell == tile == c.NONE or move.kind == "recall":
                    name = f"rob {index}" if move.kind == "rob" else str(move)
                    moves[number, first_other + self._other_actions.index(name)] = index
                    continue
                _, row, column = on_cell[cell] if tile == c.NONE else on_tile[tile]
                for name in _spellings(game, move, places, seat):
                    moves[number, (self._action_channels[name] * size + row) * size + column] = (
                        index
                    )
        return moves

    def transform(self, seen: Mapping[str, NDArray[Any]], symmetry: Symmetry) -> Arrays:
        """The encoding of the symmetric positions. `moves` still counts in the old legal moves."""
        symmetry = checked_symmetry(symmetry)
        widths = {"planes": len(self._planes), "numbers": len(self.numbers), "centre": 2}
        check_encoding(self, seen, {**widths, "action_mask": None, "moves": None})
        images = tile_images(self._graphs.expansions, symmetry)[0]
        numbers = np.array(seen["numbers"])
        hand, bend = map(self.numbers.index, ("games hand", "games river_bend"))
        bag = self.numbers.index(f"bag {self._graphs.tile_ids[0]}")
        numbers[:, hand] = images[numbers[:, hand]]
        numbers[:, bend] *= -1 if symmetry.mirrored else 1
        numbers[:, bag : bag + len(images) - 1] = numbers[:, bag - 1 + images[1:]]
        planes = seen["planes"][:, _sources(self._planes, symmetry)]
        return {
            "planes": np.ascontiguousarray(_turned(planes, symmetry)),
            "numbers": numbers,
            "centre": np.stack(symmetry._point(*seen["centre"].T), 1),
            "action_mask": self.transform_actions(seen["action_mask"], seen, symmetry),
            "moves": self.transform_actions(seen["moves"], seen, symmetry),
        }

    def transform_actions(
        self, values: NDArray[Any], seen: Mapping[str, NDArray[Any]], symmetry: Symmetry
    ) -> NDArray[Any]:
        """The same for anything with a value for each action of `seen`, such as a policy."""
        symmetry, values = checked_symmetry(symmetry), np.asarray(values)
        if values.shape != seen["action_mask"].shape:
            wanted = seen["action_mask"].shape
            raise ValueError(f"values must have the mask's shape, {wanted}, not {values.shape}")
        size, count = seen["planes"].shape[-1], len(self._action_planes)
        sources = np.tile(_sources(self._action_planes, symmetry), (len(values), 1))
        # How a rotation is named in a mirror depends on the tile.
        hands = seen["numbers"][:, self.numbers.index("games hand")]
        turned_to = tile_images(self._graphs.expansions, symmetry)[1][hands]
        sources[:, : len(ROTATIONS)] = turned_to.argsort(1)
        on_cells, others = np.split(values, [count * size * size], 1)
        planes = on_cells.reshape(len(values), count, size, size)
        planes = _turned(planes[np.arange(len(values))[:, None], sources], symmetry)
        return np.hstack([planes.reshape(on_cells.shape), others])

    def __repr__(self) -> str:
        players, expansions = self._graphs.players, self._graphs.expansions
        return f"PlaneEncoder({players}, expansions={expansions}, size={self._size})"


def _spellings(game: Game, move: Move, places: int, seat: int) -> list[str]:
    """Every action plane that means the move. The first alone would not turn with the board."""
    if move.rotation is not None and game.tile:
        step = 90 * DISTINCT_ROTATIONS[TYPE_OF[game.tile]]
        return [f"tile {rotation}" for rotation in range(move.rotation, 360, step)]
    if move.edges or not places:
        return [" ".join([move.kind, *(move.edges or ())])]
    words = [move.kind, move.figure, None if move.player is None else str(seat)]
    what = " ".join(filter(None, words))
    return [f"{what} {place}" for bit, place in enumerate(PLACES) if places >> bit & 1]


def _sources(names: tuple[str, ...], symmetry: Symmetry) -> list[int]:
    """For each plane, the one that a symmetry moves to it."""
    inverse, sources = symmetry.inverse, []
    channel_of = {name: channel for channel, name in enumerate(names)}
    for name in names:
        words = list(map(inverse._place, name.split()))
        if set(words[-2:]) <= set(EDGES):
            words[-2:] = sorted(words[-2:], key=EDGES.index)
        sources.append(channel_of[" ".join(words)])
    return sources


def _turned(planes: NDArray[Any], symmetry: Symmetry) -> NDArray[Any]:
    mirrored = planes[..., ::-1] if symmetry.mirrored else planes
    return np.rot90(mirrored, -symmetry.rotation // 90, (-2, -1))
