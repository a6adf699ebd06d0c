"""Which cities lie beside a field, as the tiles show. What they score is the engine's affair."""

from collections.abc import Iterator, Mapping
from functools import cache

from goldmines import TILES, Feature
from goldmines._library.values import Cell


def city_places_beside(
    field: Feature, board: Mapping[Cell, tuple[str, int]]
) -> Iterator[tuple[Cell, str]]:
    """The cell and the spot of each part of a city that it touches."""
    for cell, spot in field.spots:
        for city in _cities_by_field(*board[cell])[spot]:
            yield cell, city


@cache
def _cities_by_field(tile: str, rotation: int) -> dict[str, list[str]]:
    parts = [segment.rotated(rotation) for segment in TILES[tile].segments]
    cities = [part for part in parts if part.kind == "city"]
    return {
        part.spot: [city.spot for city in cities if set(part.borders) & set(city.edges)]
        for part in parts
    }
