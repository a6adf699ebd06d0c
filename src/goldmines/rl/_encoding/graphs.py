"""`GraphEncoder`: positions as tables of nodes and edges, whatever the order of their moves."""

from collections.abc import Iterable, Mapping
from functools import cache
from threading import Lock
from types import MappingProxyType
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ..._engine import codes as c
from ..._engine.shapes import DISTINCT_ROTATIONS, TILE_IDS, TYPE_OF
from ..._library.checking import checked_list
from ..._library.errors import brief
from ..._library.expansions import messengers
from ..._library.game import Game
from ..._library.parts import KINDS
from ..._library.setup import tiles_in_play
from ..._library.values import Phase
from ..._tiles import ROTATIONS
from .._core.graph import codes as g
from .._core.graph import overview
from .._core.graph.draft import Draft
from .places import PLACES, places_by_face
from .symmetry import Symmetry, checked_symmetry
from .tables import columns_in

Arrays = dict[str, NDArray[Any]]

MOST_GAMES = 65_536
_PREFIXES = {
    "games": "GAME_",
    "players": "PLAYER_",
    "awards": "AWARD_",
    "tiles": "TILE_",
    "segments": "SEGMENT_",
    "features": "FEATURE_",
    "figures": "FIGURE_",
    "borders": "BORDER_",
    "cells": "CELL_",
    "ends": "END_",
    "actions": "ACTION_",
    "touches": "TOUCH_",
}
_WITH_PLACES = [
    ("tiles", g.TILE_RIVER),
    ("tiles", g.TILE_FERRY),
    ("segments", g.SEGMENT_PLACES),
    ("ends", g.END_PLACES),
    ("actions", g.ACTION_PLACES),
]


class GraphEncoder:
    """Turns the games of one set-up into graphs. docs/networks.md describes the tables."""

    version: ClassVar[int] = g.VERSION
    phases: ClassVar[tuple[str, ...]] = tuple(phase.value for phase in Phase)
    kinds: ClassVar[tuple[str, ...]] = tuple(KINDS[code] for code in sorted(KINDS))
    places: ClassVar[tuple[str, ...]] = PLACES

    def __init__(self, players: int = 2, *, expansions: Iterable[str] = ("gold",)) -> None:
        game = Game(players, expansions=expansions, deck=[])
        self._players, self._expansions = game.players, game.expansions
        self._tile_ids = tuple(sorted(tiles_in_play(game.expansions)))
        number_of = {tile_id: number for number, tile_id in enumerate(self._tile_ids, 1)}
        columns = {table: columns_in(g, prefix) for table, prefix in _PREFIXES.items()}
        columns |= {"bag": self._tile_ids, "pile": tuple(sorted(messengers.CODES))}
        self._columns = {table: ("game", *names) for table, names in columns.items()}
        numbers = [number_of.get(tile_id, 0) for tile_id in TILE_IDS]
        kinds = [sum(known < code for known in KINDS) for code in range(g.KINDS_OF_MOVE)]
        self._draft = Draft(numbers + [0] * (c.MAX_TYPES - len(numbers)), places_by_face(), kinds)
        self._lock = Lock()  # There is one draft.

    @property
    def players(self) -> int:
        return self._players

    @property
    def expansions(self) -> tuple[str, ...]:
        return self._expansions

    @property
    def tile_ids(self) -> tuple[str, ...]:
        """The tiles in play, sorted. A graph numbers them from 1."""
        return self._tile_ids

    @property
    def columns(self) -> Mapping[str, tuple[str, ...]]:
        return MappingProxyType(self._columns)

    def encode(self, games: Iterable[Game]) -> Arrays:
        """One graph of them all, each from the side of its player to move."""
        games = checked_list("games", games, MOST_GAMES, "games")
        for game in games:
            self._check(game)
        tables = {name: getattr(self._draft, name) for name in self._columns}
        with self._lock:
            for table in tables.values():
                table.count = 0
            for game in games:
                overview.write(self._draft, game._state)
            return {
                name: np.array(table.used(), np.int32).reshape(-1, len(self._columns[name]))
                for name, table in tables.items()
            }

    def _check(self, game: Game) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"an encoder reads a list of Game, which holds {brief(game)}")
        setup = game._setup
        if setup.players != self._players or setup.expansions != self._expansions:
            raise ValueError(
                f"this game has {setup.players} players and the expansions {setup.expansions},"
                f" but the encoder is for {self._players} and {self._expansions}"
            )

    def transform(self, graph: Mapping[str, NDArray[Any]], symmetry: Symmetry) -> Arrays:
        """The graph of the symmetric positions, with every row left where it was."""
        symmetry = checked_symmetry(symmetry)
        check_encoding(self, graph, {name: len(each) for name, each in self._columns.items()})
        numbers, turns, looks = tile_images(self._expansions, symmetry)
        turns = turns % looks[:, None]
        image = {name: np.array(graph[name]) for name in self._columns}
        games, tiles, actions = image["games"], image["tiles"], image["actions"]
        for table, x in ((tiles, g.TILE_X), (image["cells"], g.CELL_X)):
            table[:, x : x + 2] = np.stack(symmetry._point(table[:, x], table[:, x + 1]), 1)
        for name, column in _WITH_PLACES:
            image[name][:, column] = _moved_places(symmetry)[image[name][:, column]]
        placing = actions[:, g.ACTION_CELL] != c.NONE
        hands = games[actions[placing, 0], g.GAME_HAND]
        actions[placing, g.ACTION_TURNS] = turns[hands, actions[placing, g.ACTION_TURNS]]
        tiles[:, g.TILE_TURNS] = turns[tiles[:, g.TILE_ID], tiles[:, g.TILE_TURNS]]
        tiles[:, g.TILE_ID] = numbers[tiles[:, g.TILE_ID]]
        games[:, g.GAME_HAND] = numbers[games[:, g.GAME_HAND]]
        games[:, g.GAME_RIVER_BEND] *= -1 if symmetry.mirrored else 1
        image["bag"] = image["bag"][:, numbers]  # A tile is the image of its image.
        return image

    def __reduce__(self) -> tuple[Any, ...]:
        return _made, (self._players, self._expansions)

    def __repr__(self) -> str:
        return f"GraphEncoder({self._players}, expansions={self._expansions})"


def check_encoding(encoder: object, arrays: Any, widths: Mapping[str, int | None]) -> None:
    """`widths` has the length of each array's second axis, where that is fixed."""
    wanted = f"{encoder!r} transforms what its encode() returns"
    if not isinstance(arrays, Mapping):
        raise TypeError(f"{wanted}, not {brief(arrays)}")
    for name, width in widths.items():
        if name not in arrays:
            raise ValueError(f"{wanted}, but {name!r} is missing")
        shape = tuple(np.shape(arrays[name]))
        if len(shape) < 2 or width not in (None, shape[1]):
            rows = f"rows of {width}" if width else "a row for each game"
            raise ValueError(f"{wanted}, where {name!r} has {rows}, not the shape {shape}")


def _made(players: int, expansions: tuple[str, ...]) -> GraphEncoder:
    return GraphEncoder(players, expansions=expansions)


@cache
def tile_images(expansions: tuple[str, ...], symmetry: Symmetry) -> tuple[NDArray[np.intp], ...]:
    """By a tile's number: its image's, what each of its turns becomes, and how many look unlike."""
    tile_ids = sorted(tiles_in_play(expansions))
    numbers, turns, looks = [0], [[0, 1, 2, 3]], [4]
    for tile_id in tile_ids:
        ways = [symmetry._turned_tile(expansions, tile_id, rotation) for rotation in ROTATIONS]
        numbers.append(1 + tile_ids.index(ways[0][0]))
        turns.append([rotation // 90 for _, rotation in ways])
        looks.append(DISTINCT_ROTATIONS[TYPE_OF[tile_id]])
    return np.array(numbers), np.array(turns), np.array(looks)


@cache
def _moved_places(symmetry: Symmetry) -> NDArray[np.int64]:
    """The image of every set of places."""
    bits = np.arange(1 << len(PLACES))[:, None] >> np.arange(len(PLACES)) & 1
    return np.asarray(bits @ [1 << PLACES.index(symmetry._place(place)) for place in PLACES])
