"""A position as a standalone SVG document."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from goldmines._tiles import TILES

from .geometry import SIZE, Point, turned
from .layout import lay_out
from .painting.markup import element, needed_by, use
from .painting.pieces import figure_markup, stack_definition, stack_id
from .painting.tiles import art_id, tile_definitions
from .sprites import sprites

Cell = tuple[int, int]
Figure = tuple[str, int, Cell, str]
"""Its kind, its player, its cell and its spot."""

_MARGIN = 12
_APART = 14  # Between figures that share a spot.
_LONGEST_SIDE = 1200
"""In pixels. A larger board is shown smaller than a pixel a unit."""


def board_svg(
    board: Mapping[Cell, tuple[str, int]], figures: Iterable[Figure], nuggets: Mapping[Cell, int]
) -> str:
    """An id always stands for the same drawing, so several pictures can share one page."""
    definitions = dict(sprites())
    body = []
    for cell, (tile_id, rotation) in board.items():
        definitions |= tile_definitions(TILES[tile_id])
        body.append(use(art_id(tile_id, rotation), _origin(cell)))
    for cell, count in sorted(nuggets.items()):
        definitions[stack_id(count)] = stack_definition(count)
        body.append(use(stack_id(count), _origin(cell) + _nugget_point(*board[cell])))
    by_place = defaultdict[tuple[Cell, str], list[tuple[str, int]]](list)
    for kind, player, cell, spot in figures:
        by_place[cell, spot].append((kind, player))
    for (cell, spot), together in by_place.items():
        point = _origin(cell) + _anchor(*board[cell], spot) - _APART * (len(together) - 1) / 2
        for place, (kind, player) in enumerate(together):
            body.append(figure_markup(kind, player, spot, point + _APART * place))
    return _document("".join(body), definitions, board)


def _origin(cell: Cell) -> Point:
    return complex(*cell) * SIZE


def _nugget_point(tile_id: str, rotation: int) -> Point:
    return turned(lay_out(TILES[tile_id]).nuggets, rotation)


def _anchor(tile_id: str, rotation: int, spot: str) -> Point:
    anchors = lay_out(TILES[tile_id]).anchors
    by_spot = {segment.rotated(rotation).spot: anchor for segment, anchor in anchors.items()}
    return turned(by_spot[spot], rotation)


def _document(body: str, definitions: Mapping[str, str], cells: Iterable[Cell]) -> str:
    xs, ys = zip(*cells, strict=True)
    left, top = (min(line) * SIZE - _MARGIN for line in (xs, ys))
    width, height = ((max(line) - min(line) + 1) * SIZE + 2 * _MARGIN for line in (xs, ys))
    scale = min(1, _LONGEST_SIDE / max(width, height))
    return element(
        "svg",
        element("defs", needed_by(body, definitions)) + body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left} {top} {width} {height}",
        width=round(width * scale),
        height=round(height * scale),
        role="img",
    )
