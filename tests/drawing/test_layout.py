"""The picture says what the data says."""

from dataclasses import replace
from itertools import combinations

import pytest

from goldmines._drawing.geometry import CORNERS, disc, union
from goldmines._drawing.layout import lay_out
from goldmines._drawing.painting.tiles import tile_definitions
from goldmines._tiles import EDGES, ROTATIONS, TILES, Segment, Tile
from tests.drawing.shapes import parse_defs, references, turn

# Walls that share a corner of the tile have to meet there.
NEAR_CORNERS = union(disc(corner, 14) for corner in CORNERS)
every_tile = pytest.mark.parametrize("tile", TILES.values(), ids=TILES)


def areas(tile, kind):
    return {segment: a for segment, a in lay_out(tile).plan.areas.items() if segment.kind == kind}


def touch(one, other):
    return bool(one.grown(2) & other - NEAR_CORNERS)


def shown(tile):
    return references(parse_defs(tile_definitions(tile)[f"tile-{tile.id}"]))


def assert_fields_are_true(tile):
    fields = areas(tile, "field")
    for field, area in fields.items():
        touched = [city for city, town in areas(tile, "city").items() if touch(area, town)]
        assert {edge for city in touched for edge in city.edges} == set(field.borders)
        main_part = area.joined_to(disc(area.heart(), 2))
        assert not area - main_part - NEAR_CORNERS
    assert not any(touch(*pair) for pair in combinations(fields.values(), 2))


@every_tile
def test_fields_are_whole_and_separate_and_touch_just_the_cities_they_border(tile):
    assert_fields_are_true(tile)


@every_tile
def test_separate_cities_never_touch(tile):
    assert not any(touch(*pair) for pair in combinations(areas(tile, "city").values(), 2))


@pytest.mark.parametrize("rotation", ROTATIONS[1:])
def test_the_same_tiles_written_down_turned_are_as_true(rotation):
    for tile in TILES.values():
        river = Segment(kind="river", edges=tile.river).rotated(rotation).edges
        segments = tuple(segment.rotated(rotation) for segment in tile.segments)
        assert_fields_are_true(replace(tile, segments=segments, river=river))


@every_tile
def test_roads_and_rivers_meet_each_edge_squarely_at_its_middle(tile):
    plan = lay_out(tile).plan
    ways = [(road.segment.edges, road.course) for road in plan.roads]
    for edges, course in [*ways, *([(tile.river, plan.river.course)] if tile.river else [])]:
        for edge, from_edge in zip(edges, (course, course.reversed()), strict=False):
            start, handle = (turn(p, 360 - 90 * EDGES.index(edge)) for p in from_edge.controls[:2])
            assert start == pytest.approx(50)
            assert handle.real == pytest.approx(50)
            assert handle.imag > 0


@every_tile
def test_a_tile_shows_each_of_its_marks_and_buildings_and_no_others(tile):
    names = ("pennant", "inn", "cathedral", "wine", "grain", "cloth", "monastery", "garden")
    names += ("gold", "flier", "flier-diagonal")
    wanted = [word for segment in tile.segments for word in (segment.kind, *segment.marks)]
    wanted += ["-".join(tile.marks)]
    drawn = [name.partition("-")[2] for name in shown(tile)]
    assert [drawn.count(name) for name in names] == [wanted.count(name) for name in names]


@every_tile
def test_landmarks_lie_on_the_tile_and_on_what_they_mark(tile):
    layout = lay_out(tile)
    for prop in layout.landmarks:
        assert all(
            prop.radius <= at <= 101 - prop.radius for at in (prop.centre.real, prop.centre.imag)
        )
        if prop.segment and prop.segment.kind == "city":
            assert not prop.plot - layout.areas[prop.segment]
        if prop.segment and prop.segment.kind == "road":
            beside = [
                road for road, area in areas(tile, "road").items() if prop.plot.grown(5) & area
            ]
            assert beside == [prop.segment]


@pytest.mark.parametrize(
    ("tile_id", "gates", "villages", "bridges"),
    [
        ("A", 0, 0, 0),
        ("X", 0, 1, 0),
        ("L", 0, 1, 0),
        ("S", 1, 0, 0),
        ("IC5", 2, 1, 0),
        ("IC8", 1, 0, 0),
        ("IC9", 1, 0, 0),
        ("IC10", 2, 0, 0),
        ("TB7", 2, 0, 0),
        ("TB8", 2, 0, 0),
        ("TB16", 1, 0, 0),
        ("TB23", 1, 1, 0),
        ("TB24", 0, 0, 1),
        ("RI4", 1, 0, 1),
        ("RI5", 0, 0, 1),
        ("RI6", 0, 0, 1),
        ("GM5", 0, 0, 0),
        ("GM7", 0, 0, 1),
        ("GM8", 0, 0, 1),
    ],
)
def test_roads_end_and_cross_as_they_play(tile_id, gates, villages, bridges):
    tile = TILES[tile_id]
    assert shown(tile).count("art-gate") == gates
    assert shown(tile).count("art-village") == villages
    assert len(lay_out(tile).plan.bridges) == bridges


@pytest.mark.parametrize("tile_id", ["GM1", "GM3", "GM4"])
def test_a_road_runs_unbroken_past_the_monastery_of_a_gold_tile(tile_id):
    plan = lay_out(TILES[tile_id]).plan
    assert not touch(disc(*plan.monastery), plan.area_of("road"))


def test_the_river_starts_at_a_spring_and_ends_in_a_lake():
    assert "art-spring" in shown(TILES["RI1"])
    assert "art-lake" in shown(TILES["RI2"])


def test_unknown_marks_and_buildings_get_a_neutral_sign():
    city, road, north, south = TILES["D"].segments
    segments = (
        replace(city, marks=("princess",)),
        replace(road, marks=("tunnel",)),
        north,
        replace(south, marks=("volcano",)),
        Segment(kind="shrine"),
    )
    tile = Tile(id="NEW", set="new", count=1, segments=segments)
    assert shown(tile).count("art-unknown") == 4
    assert set(lay_out(tile).anchors) == set(segments)


@every_tile
def test_any_tile_could_be_a_gold_tile(tile):
    assert "art-gold" in shown(replace(tile, marks=("gold",)))
