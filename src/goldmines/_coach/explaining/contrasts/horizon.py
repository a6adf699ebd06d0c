"""What the tiles left could do on a board between two turns. The engine tries each one."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import NamedTuple

from ...._library.game import Game
from ...._library.move import Move
from ...._library.values import Cell, Feature
from ...._tiles import TILES
from ...positions import after
from ..expansions.expansion import Place
from ..facts import CLAIM

BLOCKS = ("monastery", "garden")
JOINABLE = ("road", "city", "field")


class Gap(NamedTuple):
    """An empty cell that a feature needs."""

    closing: int
    """The tiles left that fill it without opening another gap."""
    fitting: int


def place_of(feature: Feature) -> Place:
    """One by which to find it on a later board. A ferry may split it, so a figure's is best."""
    figures = feature.figures
    return (figures[0].cell, figures[0].spot) if figures else feature.spots[0]


def held_features(position: Game) -> list[Feature]:
    return list(dict.fromkeys(position.feature_at(f.cell, f.spot) for f in position.figures))


class Horizon:
    def __init__(self, position: Game, before: Game) -> None:
        """`before` is the board on which the turn began."""
        self.position = position
        self.left = position.remaining
        self.size = sum(self.left.values())
        self.board = position.board
        self.new_cells = self.board.keys() - before.board.keys()
        self.held = held_features(position)
        self.now = {part: position.feature_at(*place_of(part)) for part in held_features(before)}
        """What each feature that was held has become."""
        self._laid: dict[Cell, list[tuple[str, Game]]] = {}
        self._gaps: dict[Feature, dict[Cell, Gap]] = {}

    @cached_property
    def is_countable(self) -> bool:
        """Not while some tiles cannot come next, as during the river."""
        return len(self.position.legal_moves()) == len(self.left)

    @cached_property
    def event_count(self) -> int:
        return len(self.position.events)

    def topic_of(self, feature: Feature) -> Hashable:
        return next((part for part, now in self.now.items() if now == feature), CLAIM)

    def touches(self, cell: Cell) -> bool:
        """Whether the turn laid a tile on the cell or edge to edge with it."""
        return not self.new_cells.isdisjoint([cell, *neighbours(cell)])

    def laid(self, cell: Cell) -> list[tuple[str, Game]]:
        """Each way to lay the next tile there."""
        if cell not in self._laid:
            ways = self._placements[cell]
            self._laid[cell] = [(tile, after(holding, [move])) for tile, holding, move in ways]
        return self._laid[cell]

    @cached_property
    def _placements(self) -> dict[Cell | None, list[tuple[str, Game, Move]]]:
        found = defaultdict(list)
        for draw in self.position.legal_moves():
            holding = after(self.position, [draw])
            if tile := holding.tile:
                for move in holding.legal_moves():
                    found[move.cell].append((tile, holding, move))
        return found

    def tiles_that(self, cell: Cell, test: Callable[[Game], object]) -> int:
        """How many of the tiles left can be laid there so as to pass the test."""
        found = set[str]()
        for tile, laid in self.laid(cell):
            if tile not in found and test(laid):
                found.add(tile)
        return sum(self.left[tile] for tile in found)

    def gaps(self, feature: Feature) -> dict[Cell, Gap]:
        """Without those corners of a block that touch no tile yet."""
        if feature not in self._gaps:
            cells = [cell for cell in feature.open_cells if cell in self._open_cells]
            self._gaps[feature] = {cell: self._gap(feature, cell) for cell in cells}
        return self._gaps[feature]

    @cached_property
    def _open_cells(self) -> set[Cell]:
        return set(self.position.open_cells)

    def _gap(self, feature: Feature, cell: Cell) -> Gap:
        fitting = fitting_at(self.position, cell)
        if feature.kind in BLOCKS:
            return Gap(fitting, fitting)
        known, place = set(feature.open_cells), place_of(feature)
        closing = self.tiles_that(cell, lambda g: known.issuperset(g.feature_at(*place).open_cells))
        return Gap(closing, fitting)

    def cities_beside(self, field: Feature) -> list[Feature]:
        """Those that are unfinished, and have a tile left to fit each gap."""
        cities = dict.fromkeys(
            self.position.feature_at(cell, edge)
            for cell, spot in field.spots
            for edge in self._borders(cell, spot)
        )
        return [
            city
            for city in cities
            if not city.complete and all(map(self.position.fits, city.open_cells))
        ]

    def _borders(self, cell: Cell, spot: str) -> tuple[str, ...]:
        tile, rotation = self.board[cell]
        turned = (each.rotated(rotation) for each in TILES[tile].segments if each.borders)
        return next((segment.borders for segment in turned if segment.spot == spot), ())


def fitting_at(position: Game, cell: Cell) -> int:
    left = position.remaining
    return sum(left[tile] for tile in position.fits(cell))


def neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def is_near(position: Game, one: Feature, other: Feature) -> bool:
    """Whether both run into one cell, which some tile fits. The `other` may have grown since."""
    if one.kind != other.kind or one.kind not in JOINABLE:
        return False
    now = position.feature_at(*place_of(other))
    return now != one and any(map(position.fits, set(now.open_cells) & set(one.open_cells)))
