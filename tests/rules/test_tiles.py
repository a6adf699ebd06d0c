"""What must hold of the tile files, where there is no reference data to compare them with."""

from collections import Counter

import pytest

from goldmines import TILES
from goldmines._tiles import HALF_EDGES

ROUND_THE_CORNER = dict(zip(HALF_EDGES, "WENSEWSN", strict=True))


def parts(tile, kind):
    return [segment for segment in tile.segments if segment.kind == kind]


def cities_on(tile, edges):
    return {city for city in parts(tile, "city") if set(city.edges) & set(edges)}


def test_a_field_borders_each_city_that_it_meets_at_a_corner():
    for tile in TILES.values():
        for field in parts(tile, "field"):
            met = cities_on(tile, [ROUND_THE_CORNER[half_edge] for half_edge in field.edges])
            if tile.id == "PD10":  # The princess's city reaches into that corner.
                met -= cities_on(tile, "S")
            assert met <= cities_on(tile, field.borders), tile.id
            if tile.set in ("base", "gold", "river"):  # In the other sets it may border more.
                assert met == cities_on(tile, field.borders), tile.id


@pytest.mark.parametrize(
    ("box", "tiles", "monasteries", "marks"),
    [
        ("base", 72, 6, {"pennant": 10}),
        ("gold", 8, 4, {"gold": 8}),
        ("river", 12, 1, {}),
        ("inns", 18, 1, {"inn": 6, "cathedral": 2, "pennant": 3}),
        ("traders", 24, 1, {"wine": 9, "grain": 6, "cloth": 5}),
        ("flier", 8, 0, {"flier": 8, "diagonal": 3}),
        ("ferries", 8, 0, {"ferry": 8}),
        ("mage", 8, 0, {"magic": 8}),
        ("robbers", 8, 0, {"robber": 8}),
        ("crops", 6, 0, {"club": 2, "shield": 2, "pitchfork": 2}),
        ("dragon", 30, 2, {"volcano": 6, "dragon": 12, "portal": 6, "princess": 6, "pennant": 3}),
    ],
)
def test_what_each_box_holds(box, tiles, monasteries, marks):
    held = [tile for tile in TILES.values() if tile.set == box for _ in range(tile.count)]
    shown = [mark for tile in held for part in (tile, *tile.segments) for mark in part.marks]
    assert (len(held), Counter(shown)) == (tiles, marks)
    assert sum(len(parts(tile, "monastery")) for tile in held) == monasteries


def test_a_garden_tile_differs_from_the_one_it_replaces_only_in_its_garden():
    for tile in TILES.values():
        if tile.replaces:
            plain = TILES[tile.replaces]
            assert {*tile.segments} ^ {*plain.segments} == {*parts(tile, "garden")} != set()
            assert tile.river == plain.river
