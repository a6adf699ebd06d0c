import gzip
import json
import os
import subprocess
import sys
from itertools import combinations

import pytest

from goldmines._tiles import EDGES, ROTATIONS, TILES
from tests.drawing.shapes import Shape, ids, just_inside, parse_defs, references

MESSAGES = ("road", "city", "monastery", "tile", "pennants", "knights", "farmers", "return")


@pytest.fixture(scope="module")
def defs(bundle):
    return parse_defs("".join(bundle["drawings"].values()))


@pytest.mark.parametrize("tile_id", TILES)
def test_each_spot_covers_its_own_anchor_and_edges_and_no_others(bundle, tile_id):
    for rotation in ROTATIONS:
        spots = bundle["tiles"][tile_id]["spots"][str(rotation)]
        segments = [segment.rotated(rotation) for segment in TILES[tile_id].segments]
        assert list(spots) == [segment.spot for segment in segments]
        shapes = {name: Shape(spot["outline"], rotation) for name, spot in spots.items()}
        for segment in segments:
            anchor = complex(*spots[segment.spot]["anchor"])
            for point in (anchor, *map(just_inside, segment.edges)):
                assert [name for name in shapes if point in shapes[name]] == [segment.spot]


@pytest.mark.parametrize("tile_id", TILES)
def test_anchors_and_nuggets_lie_far_enough_apart_to_tap(bundle, tile_id):
    tile = bundle["tiles"][tile_id]
    for rotation, spots in tile["spots"].items():
        points = [complex(*spot["anchor"]) for spot in spots.values()]
        points.append(complex(*tile["nuggets"][rotation]))
        assert all(7 <= point.real <= 93 and 7 <= point.imag <= 93 for point in points)
        assert min(abs(a - b) for a, b in combinations(points, 2)) >= 19
        aside = complex(*tile["aside"][rotation])
        assert min(abs(aside - point) for point in points) >= 16


@pytest.mark.parametrize("tile_id", TILES)
def test_even_a_sliver_of_field_has_room_for_a_farmer(bundle, tile_id):
    for name, spot in bundle["tiles"][tile_id]["spots"]["0"].items():
        if name.startswith("field"):
            assert Shape(spot["outline"], 0).distance_to_border(complex(*spot["anchor"])) >= 7


def test_everything_promised_or_referred_to_is_defined_once(bundle, defs):
    promised = {
        *(f"tile-{tile_id}{turn}" for tile_id in TILES for turn in ("", "-90", "-180", "-270")),
        *(f"figure-{kind}" for kind in ("follower", "big", "abbot", "builder", "pig", "unknown")),
        *("figure-follower-lying", "figure-big-lying", "nugget", "nugget-heap", "art-pennant"),
        *(f"figure-{kind}" for kind in ("robber", "marker", "messenger")),
        *(f"piece-{kind}" for kind in ("mage", "witch", "dragon", "fairy")),
        *(f"piece-ferry-{one}-{other}" for one, other in combinations(EDGES, 2)),
        *(f"message-{name}" for name in (*MESSAGES, "seal", "back")),
        *(f"emblem-{seat}" for seat in range(6)),
        *(f"nuggets-{count + 1}" for count in range(bundle["tallest_stack"])),
        *(f"goods-{kind}" for kind in ("wine", "grain", "cloth")),
    }
    assert ids(defs) == list(bundle["drawings"])
    assert promised | set(references(defs)) <= set(ids(defs))


def test_no_sprite_is_left_unused(defs):
    unused = {name for name in ids(defs) if name.startswith(("art-", "sign-", "flat-"))} - set(
        references(defs)
    )
    assert unused == {"art-unknown"}


def test_players_differ_in_colour_and_in_emblem(bundle, defs):
    emblems = [g for g in defs.iter() if g.get("id", "").startswith("emblem")]
    assert len({emblem[0].attrib["d"] for emblem in emblems}) == 6
    assert len({colour["fill"] for colour in bundle["colours"]}) == 6


def test_the_markup_is_light_and_needs_no_styles(bundle, defs):
    nodes = list(defs.iter())
    tags = {node.tag.partition("}")[2] for node in nodes}
    assert tags <= {"defs", "g", "use", "path", "circle", "ellipse", "text"}
    assert not any({"style", "filter", "mask", "clip-path"} & set(node.attrib) for node in nodes)
    assert len(gzip.compress("".join(bundle["drawings"].values()).encode())) < 65_000


def test_another_process_draws_the_same(bundle):
    script = "import json, goldmines._drawing as d; print(json.dumps(d.art_bundle()))"
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment)
    assert json.loads(printed) == bundle
