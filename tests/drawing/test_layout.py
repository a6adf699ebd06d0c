"""The picture says what the data says."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from goldmines._drawing.geometry import CENTRE, CORNERS, disc, union
from goldmines._drawing.layout import lay_out
from goldmines._drawing.painting.tiles import tile_definitions
from goldmines._drawing.terrain.plan import draw_up
from goldmines._tiles import EDGES, ROTATIONS, TILES, Segment, Tile
from tests.drawing.shapes import parse_defs, references, turn

# Walls that share a corner of the tile have to meet there.
NEAR_CORNERS = union(disc(corner, 14) for corner in CORNERS)
every_tile = pytest.mark.parametrize("tile", TILES.values(), ids=TILES)
plan_of = cache(draw_up)
SIGNS = (
    "magic",
    "robber",
    "club",
    "shield",
    "pitchfork",
    "volcano",
    "dragon",
    "portal",
    "princess",
)


def areas(tile, kind):
    return {segment: a for segment, a in plan_of(tile).areas.items() if segment.kind == kind}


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
    names += ("gold", "flier", "flier-diagonal", "ferry", *SIGNS)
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
        ("FE1", 0, 0, 0),
        ("MW3", 1, 0, 0),
        ("MW7", 1, 0, 0),
        ("CC1", 0, 1, 0),
        ("CC2", 0, 1, 0),
        ("CC3", 0, 1, 0),
        ("PD3", 0, 1, 0),
        ("PD6", 0, 0, 0),
        ("PD25", 0, 0, 0),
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


@every_tile
def test_a_sign_is_large_and_hides_no_figure_and_no_other_landmark(tile):
    layout = lay_out(tile)
    for sign in (prop for prop in layout.landmarks if prop.sprite.startswith("sign-")):
        assert sign.radius >= 13
        assert all(abs(sign.centre - at) >= sign.radius + 8 for at in layout.anchors.values())
        assert not any(sign.plot & other.plot for other in layout.landmarks if other != sign)
        assert any(not sign.plot - area for area in layout.plan.areas.values())


@pytest.mark.parametrize("tile_id", ["FE1", "FE2", "FE3"])
def test_each_road_ends_at_a_jetty_of_its_own_and_nothing_stands_on_the_ferry(tile_id):
    tile = TILES[tile_id]
    layout = lay_out(tile)
    roads = areas(tile, "road")
    jetties = [EDGES[prop.bearing // 90] for prop in layout.landmarks if "jetty" in prop.sprite]
    assert jetties == [road.edges[0] for road in roads]
    assert not any(touch(*pair) for pair in combinations(roads.values(), 2))
    assert all(abs(at - CENTRE) >= 35 for at in layout.anchors.values())
    assert all(abs(at - CENTRE) >= 20 for at in (layout.nuggets, layout.aside))


@pytest.mark.parametrize("tile_id", ["CC1", "CC2"])
def test_a_road_runs_unbroken_past_the_village_of_other_roads(tile_id):
    plan = plan_of(TILES[tile_id])
    [passing] = (road for road in plan.roads if len(road.segment.edges) == 2)
    assert not disc(*plan.village).grown(8) & passing.region


def test_only_fields_that_nothing_else_parts_have_a_hedge():
    assert [tile.id for tile in TILES.values() if lay_out(tile).plan.hedges] == ["CC1", "CC5"]


def test_a_road_goes_under_a_city_and_its_fields_without_touching_the_city():
    plan = plan_of(TILES["PD25"])
    assert shown(TILES["PD25"]).count("flat-tunnel") == 2
    assert not touch(plan.area_of("road"), plan.area_of("city"))


def test_a_monastery_in_a_city_stands_within_its_walls_and_on_no_grass():
    plan = plan_of(TILES["PD13"])
    assert not disc(*plan.monastery) - plan.streets
    assert "art-churchyard" not in shown(TILES["PD13"])


def test_the_river_starts_at_a_spring_and_ends_in_a_lake():
    assert "art-spring" in shown(TILES["RI1"])
    assert "art-lake" in shown(TILES["RI2"])


def test_unknown_marks_and_buildings_get_a_neutral_sign():
    city, road, north, south = TILES["D"].segments
    segments = (
        replace(city, marks=("mayor",)),
        replace(road, marks=("tunnel",)),
        north,
        replace(south, marks=("hill",)),
        Segment(kind="shrine"),
    )
    tile = Tile(id="NEW", set="new", count=1, segments=segments)
    assert shown(tile).count("art-unknown") == 4
    assert set(lay_out(tile).anchors) == set(segments)


@every_tile
def test_any_tile_could_be_a_gold_tile(tile):
    assert "art-gold" in shown(replace(tile, marks=("gold",)))
