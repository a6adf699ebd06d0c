from xml.etree import ElementTree

import pytest

from goldmines._drawing import board_svg
from goldmines._tiles import ROTATIONS, TILES
from tests.drawing.shapes import SVG, ids, references

BOARD = {(0, 0): ("D", 0), (-1, 0): ("U", 0), (0, -1): ("E", 180)}


def drawn(board, figures=(), nuggets=()):
    return board_svg(board, figures, dict(nuggets))


def parsed(svg):
    """The document, checked to define just what it uses."""
    root = ElementTree.fromstring(svg.encode())
    assert sorted(ids(root)) == sorted(set(references(root)))
    return root


def placed(svg):
    return {node.attrib["href"][1:]: node.attrib for node in parsed(svg).findall(f"{SVG}use")}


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
        ("dragon", "field ESE", "figure-unknown"),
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
    assert int(sharing["figure-big"]["x"]) - int(sharing["figure-follower"]["x"]) == 14
