from xml.etree import ElementTree

import pytest

from goldmines._drawing import art_bundle, board_svg, tile_svg
from goldmines._library.values import Figure
from goldmines._tiles import ROTATIONS, TILES
from tests.drawing.shapes import SVG, ids, references

BOARD = {(0, 0): ("D", 0), (-1, 0): ("U", 0), (0, -1): ("E", 180)}


def parsed(svg):
    """The document, checked to define just what it uses."""
    root = ElementTree.fromstring(svg.encode())
    assert sorted(ids(root)) == sorted(set(references(root)))
    return root


def placed(svg):
    return {node.attrib["href"][1:]: node.attrib for node in parsed(svg).findall(f"{SVG}use")}


@pytest.mark.parametrize("tile_id", TILES)
def test_a_tile_stands_alone_in_every_rotation(tile_id):
    for rotation in ROTATIONS:
        assert parsed(tile_svg(tile_id, rotation)).attrib["viewBox"] == "0 0 100 100"


def test_tiles_lie_at_their_cells_inside_the_frame():
    svg = board_svg(BOARD)
    assert {name: (use.get("x"), use.get("y")) for name, use in placed(svg).items()} == {
        "tile-D": (None, None),
        "tile-U": ("-100", "0"),
        "tile-E-180": ("0", "-100"),
    }
    assert parsed(svg).attrib["viewBox"] == "-112 -112 224 224"


def test_a_long_board_is_scaled_down_and_an_empty_one_is_a_picture_too():
    assert parsed(board_svg({(x, 0): ("U", 0) for x in range(60)})).attrib["width"] == "1200"
    assert placed(board_svg({})) == {}


def test_a_figure_stands_where_the_page_would_put_it_in_its_colour_and_emblem():
    bundle = art_bundle(["E"])
    x, y = bundle["tiles"]["E"]["spots"]["180"]["city S"]["anchor"]
    uses = placed(board_svg(BOARD, [Figure("big", 4, (0, -1), "city S")]))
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
    assert drawing in placed(board_svg(BOARD, [Figure(kind, 0, (0, 0), spot)]))


@pytest.mark.parametrize("count", [1, 2, 3, 4, 16, 250])
def test_a_stack_shows_each_nugget_or_else_their_number(count):
    root = parsed(board_svg(BOARD, nuggets={(0, 0): count, (-1, 0): 0}))
    (stack,) = (g for g in root.iter(f"{SVG}g") if g.get("id", "").startswith("nuggets-"))
    assert int(stack.findtext(f"{SVG}text") or references(stack).count("nugget")) == count


def test_an_id_means_the_same_in_every_picture():
    drawings = {}
    for svg in (board_svg(BOARD), board_svg(BOARD, nuggets={(0, 0): 5}), tile_svg("D", 90)):
        for group in parsed(svg).find(f"{SVG}defs"):
            markup = ElementTree.tostring(group)
            assert drawings.setdefault(group.attrib["id"], markup) == markup


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("</title><script>alert(1)</script> &amp; ]]>", None),
        ('<use href="#nothing"/>', None),
        ("Ștefan 🐉", None),
        ("a\x00b\x1bc\ud800d\uffff", "abcd"),
    ],
)
def test_a_title_stays_text(title, shown):
    (heading,) = parsed(board_svg(BOARD, title=title)).findall(f"{SVG}title")
    assert (heading.text, len(heading)) == (shown or title, 0)


def test_what_cannot_be_drawn_is_named():
    with pytest.raises(ValueError, match="no tile 'ZZ'"):
        tile_svg("ZZ")
    with pytest.raises(ValueError, match="not 45"):
        board_svg({(0, 0): ("D", 45)})
    with pytest.raises(ValueError, match="no spot 'garden'"):
        board_svg(BOARD, [Figure("abbot", 0, (0, 0), "garden")])
