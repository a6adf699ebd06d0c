"""Draws and rolls as JCloisterZone did. A save holds only the random numbers behind them."""

import struct
from typing import Any

from ...._engine import driver
from ...._engine.codes import DIE_FACES
from ...._engine.shapes import PILE, TILE_IDS, TYPE_OF
from ...._tiles import TILES
from ..fields import field
from .refusals import damaged, wrong_value
from .tiles import THEIR_ID, our_id

_END = "#END"
_JAVA_MULTIPLIER, _JAVA_INCREMENT, _JAVA_MODULUS = 0x5DEECE66D, 11, 2**48  # Of java.util.Random.


class Pack:
    def __init__(self, tiles: list[str], save: dict[str, Any], version: tuple[int, ...]) -> None:
        self._tiles = sorted(
            tiles, key=lambda tile: (_pile(tile), _shows(tile, "dragon"), THEIR_ID[tile])
        )
        self._advances = version >= (5, 9, 0)
        self.set_random(save.get("initialRandom"), "initialRandom")

        annotations = field(save, "gameAnnotations", dict, {})
        order = field(annotations, "drawOrder", list, [])
        ends_with_order = order[-1:] == [_END]
        self._fixed = [our_id(tile) for tile in order[: len(order) - ends_with_order]]
        limit = field(
            annotations, "endTurn", int, len(order) - 1 if ends_with_order else len(tiles)
        )
        if limit < 0:
            raise wrong_value("endTurn", "0 or more", limit)
        self.draws_left = min(limit, len(tiles))

    def set_random(self, number: object, name: str) -> None:
        if isinstance(number, bool) or not isinstance(number, int | float) or not 0 <= number < 1:
            raise wrong_value(name, "a number from 0 to below 1", number)
        self._random = float(number)

    def draw(self, *, with_dragons: bool) -> str:
        """The dragon tiles lie last, and are out of reach until a volcano has been placed."""
        if self._fixed:
            return self._draw_fixed()
        self.draws_left -= 1
        first_pile = _pile(self._tiles[0])
        in_reach = sum(
            _pile(tile) == first_pile and (with_dragons or not _shows(tile, "dragon"))
            for tile in self._tiles
        )
        tile = self._tiles.pop(int(self._random * in_reach))
        self._step_on()
        return tile

    def _draw_fixed(self) -> str:
        self.draws_left -= 1
        tile = self._fixed.pop(0)
        if tile not in self._tiles:
            raise damaged("tile_not_in_pack", tile=repr(THEIR_ID[tile]))
        self._tiles.remove(tile)
        return tile

    def roll(self) -> int:
        face = 1 + int(self._random * DIE_FACES)
        self._step_on()
        return face

    def _step_on(self) -> None:
        if self._advances:
            following = (_JAVA_MULTIPLIER * self.seed() + _JAVA_INCREMENT) % _JAVA_MODULUS
            self._random = following / _JAVA_MODULUS

    def seed(self) -> int:
        """The low 48 bits of the double that holds the random number."""
        return int.from_bytes(struct.pack(">d", self._random)[2:])

    def deal_the_rest(self, *, awaits_volcano: bool) -> list[str]:
        """The tiles still to come. The save leaves their order open, unless it fixes it."""
        rest = [self._draw_fixed() for _ in range(min(len(self._fixed), self.draws_left))]
        holds_back = awaits_volcano and not any(_shows(tile, "volcano") for tile in rest)
        unordered = bytes(TYPE_OF[tile] for tile in self._tiles)
        tile_types = driver.shuffled(unordered, self.seed(), holds_back)
        return rest + [TILE_IDS[tile] for tile in tile_types[: self.draws_left]]


def _shows(tile: str, mark: str) -> bool:
    return mark in TILES[tile].marks


def _pile(tile: str) -> int:
    return PILE[TYPE_OF[tile]]
