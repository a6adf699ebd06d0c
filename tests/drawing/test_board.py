import re
from itertools import combinations
from random import Random
from xml.etree import ElementTree

import pytest

from goldmines import Game
from goldmines._drawing import board_svg
from goldmines._tiles import EDGES, ROTATIONS, TILES
from tests.drawing.shapes import SVG, ids, parse_defs, references, turn

BOARD = {(0, 0): ("D", 0), (-1, 0): ("U", 0), (0, -1): ("E", 180)}


def drawn(board, figures=(), nuggets=(), pieces=()):
    stacks = [("nugget", cell, None, count) for cell, count in dict(nuggets).items()]
    return board_svg(board, figures, [*stacks, *pieces])


def parsed(svg):
    """The document, checked to define just what it uses."""
    root = ElementTree.fromstring(svg.encode())
    assert sorted(ids(root)) == sorted(set(references(root)))
    return root


def placed(svg):
    return {node.attrib["href"][1:]: node.attrib for node in parsed(svg).findall(f"{SVG}use")}


def point(use):
    return complex(int(use.get("x", 0)), int(use.get("y", 0)))


@pytest.mark.parametrize("tile_id", TILES)
def test_a_tile_stands_alone_in_every_rotation_and_as_the_page_shows_it(bundle, tile_id):
    for rotation in ROTATIONS:
        svg = drawn({(0, 0): (tile_id, rotation)})
        [name] = placed(svg)
        assert bundle["drawings"][name] in svg


def test_tiles_lie_at_their_cells_inside_the_frame():
    svg = drawn(BOARD)
    assert {name: (use.get("x"), use.get("y")) for name, use in placed(svg).items()} == {
        "tile-D": (None, None),
        "tile-U": ("-100", "0"),
        "tile-E-180": ("0", "-100"),
    }
    assert parsed(svg).attrib["viewBox"] == "-112 -112 224 224"


def test_a_long_board_is_scaled_down():
    assert parsed(drawn({(x, 0): ("U", 0) for x in range(60)})).attrib["width"] == "1200"


def test_a_figure_stands_where_the_page_would_put_it_in_its_colour_and_emblem(bundle):
    x, y = bundle["tiles"]["E"]["spots"]["180"]["city S"]["anchor"]
    uses = placed(drawn(BOARD, [("big", 4, (0, -1), "city S")]))
    assert uses["figure-big"]["color"] == bundle["colours"][4]["fill"]
    for name in ("figure-big", "emblem-4"):
        assert (uses[name]["x"], uses[name]["y"]) == (str(x), str(y - 100))


@pytest.mark.parametrize(
    ("kind", "spot", "drawing"),
    [
        ("follower", "road E", "figure-follower"),
        ("follower", "field ESE", "figure-follower-lying"),
        ("big", "field ESE", "figure-big-lying"),
        ("pig", "field ESE", "figure-pig"),
        ("builder", "city N", "figure-builder"),
        ("shepherd", "field ESE", "figure-unknown"),
    ],
)
def test_each_figure_has_its_shape_and_farmers_lie_down(kind, spot, drawing):
    figure = (kind, 0, (0, 0), spot)
    assert drawing in placed(drawn(BOARD, [figure]))


@pytest.mark.parametrize("count", [1, 2, 3, 4, 16, 250])
def test_a_stack_shows_each_nugget_or_else_their_number(count):
    root = parsed(drawn(BOARD, nuggets={(0, 0): count}))
    (stack,) = (g for g in root.iter(f"{SVG}g") if g.get("id", "").startswith("nuggets-"))
    assert int(stack.findtext(f"{SVG}text") or references(stack).count("nugget")) == count


def test_an_id_means_the_same_in_every_picture():
    drawings = {}
    for svg in (drawn(BOARD), drawn(BOARD, nuggets={(0, 0): 5}), drawn({(3, 3): ("D", 90)})):
        for group in parsed(svg).find(f"{SVG}defs"):
            markup = ElementTree.tostring(group)
            assert drawings.setdefault(group.attrib["id"], markup) == markup


def test_figures_that_share_a_spot_stand_side_by_side():
    sharing = placed(drawn(BOARD, [(kind, 0, (0, 0), "road E") for kind in ("follower", "big")]))
    assert int(sharing["figure-big"]["x"]) - int(sharing["figure-follower"]["x"]) == 22


def test_a_crowd_on_one_spot_stays_within_a_tile_s_width():
    svg = drawn(BOARD, [("follower", 0, (0, 0), "road E")] * 12)
    xs = [point(use).real for use in parsed(svg).findall(f"{SVG}use[@color]")]
    assert len(set(xs)) == 12
    assert max(xs) - min(xs) <= 72


@pytest.mark.parametrize("edges", list(combinations(EDGES, 2)), ids="".join)
def test_a_ferry_carries_the_road_between_its_own_two_jetties(bundle, edges):
    uses = placed(drawn({(1, 0): ("FE3", 90)}, pieces=[("ferry", (1, 0), " ".join(edges), 1)]))
    name = "-".join(["piece-ferry", *edges])
    assert point(uses[name]) == 150 + 50j

    [ferry] = parse_defs(bundle["drawings"][name])
    rotation = 0
    if "href" in ferry[0].attrib:
        rotation = int(re.fullmatch(r"rotate\((\d+)\)", ferry[0].attrib["transform"])[1])
        name = references(ferry)[0]
    jetties = {edge: turn(50 + 23j, 90 * index) for index, edge in enumerate(EDGES)}
    reached = {turn(jetties[edge], rotation) for edge in name.split("-")[2:]}
    assert reached == {jetties[edge] for edge in edges}


def test_the_dragon_stands_on_the_middle_of_its_tile_and_behind_the_witch():
    pieces = [("witch", (-1, 0), "road E", 1), ("dragon", (-1, 0), None, 1)]
    uses = placed(drawn(BOARD, pieces=pieces))
    assert point(uses["piece-dragon"]) == -50 + 50j
    assert list(uses)[-2:] == ["piece-dragon", "piece-witch"]


def test_the_fairy_stands_next_to_her_follower_on_a_spot_with_the_mage():
    pieces = [(kind, (0, 0), "road E", 1) for kind in ("mage", "fairy")]
    uses = placed(drawn(BOARD, [("big", 0, (0, 0), "road E")], pieces=pieces))
    row = [point(uses[name]) for name in ("piece-mage", "figure-big", "piece-fairy")]
    assert row == [row[1] - 22, row[1], row[1] + 22]


def test_the_fairy_with_nobody_stands_aside_as_on_the_page(bundle):
    uses = placed(drawn(BOARD, pieces=[("fairy", (0, -1), None, 1)]))
    assert point(uses["piece-fairy"]) == complex(*bundle["tiles"]["E"]["aside"]["180"]) - 100j


def test_a_game_s_picture_shows_the_pieces_that_are_on_its_board():
    deck = ["PD1", "FE3", "MW5", "PD4", "MW1", "FE2", "MW2", "PD7", "FE1", "MW6"]
    seen = set()
    for seed in range(4):
        game, dice = (
            Game(players=2, expansions=["ferries", "mage", "dragon"], deck=deck),
            Random(seed),
        )
        while not game.is_over:
            game.play(dice.choice(game.legal_moves()))
        wanted = {name for name in ("mage", "witch", "dragon", "fairy") if getattr(game, name)}
        wanted |= {"-".join(["ferry", *edges]) for edges in game.ferries.values()}
        shown = {name for name in placed(game.svg()) if name.startswith("piece-")}
        assert shown == {f"piece-{name}" for name in wanted}
        seen |= {name.partition("-")[0] for name in wanted}
    assert seen == {"ferry", "mage", "witch", "dragon", "fairy"}
