"""Standalone SVG documents of a board and of a tile."""

from collections.abc import Iterable, Mapping

from goldmines._library.values import Cell, Figure
from goldmines._tiles import ROTATIONS, TILES, Tile

from .geometry import SIZE, Point, turned
from .layout import lay_out
from .markup import element, needed_by, text, use
from .pieces import figure_markup, stack_definition
from .sprites import sprites
from .tile_art import art_id, tile_definitions

_MARGIN = 12
_LONGEST_SIDE = 1200
"""In pixels. A larger board is shown smaller than a pixel a unit."""


def board_svg(
    board: Mapping[Cell, tuple[str, int]],
    figures: Iterable[Figure] = (),
    nuggets: Mapping[Cell, int] | None = None,
    title: str = "",
) -> str:
    """A position, with `title` as its accessible name.

    An id always stands for the same drawing, so several pictures can share one page.
    """
    definitions = dict(sprites())
    body = []
    for cell, (tile_id, rotation) in board.items():
        definitions |= tile_definitions(_checked(tile_id, rotation))
        body.append(use(art_id(tile_id, rotation), _origin(cell)))
    for cell, count in sorted((nuggets or {}).items()):
        if count > 0:
            tile_id, rotation = board[cell]
            definitions[f"nuggets-{count}"] = stack_definition(count)
            point = turned(lay_out(TILES[tile_id]).nuggets, rotation)
            body.append(use(f"nuggets-{count}", _origin(cell) + point))
    for figure in figures:
        point = _anchor(*board[figure.cell], figure.spot)
        body.append(figure_markup(figure, _origin(figure.cell) + point))

    xs, ys = zip(*(board or [(0, 0)]), strict=True)
    box = (
        min(xs) * SIZE - _MARGIN,
        min(ys) * SIZE - _MARGIN,
        (max(xs) - min(xs) + 1) * SIZE + 2 * _MARGIN,
        (max(ys) - min(ys) + 1) * SIZE + 2 * _MARGIN,
    )
    return _document("".join(body), definitions, box, title)


def tile_svg(tile_id: str, rotation: int = 0) -> str:
    """One tile, edge to edge."""
    definitions = {**sprites(), **tile_definitions(_checked(tile_id, rotation))}
    return _document(use(art_id(tile_id, rotation)), definitions, (0, 0, SIZE, SIZE), tile_id)


def _checked(tile_id: str, rotation: int) -> Tile:
    if tile_id not in TILES:
        raise ValueError(f"there is no tile {tile_id!r}")
    if rotation not in ROTATIONS:
        raise ValueError(f"rotation must be 0, 90, 180 or 270, not {rotation!r}")
    return TILES[tile_id]


def _origin(cell: Cell) -> Point:
    return complex(*cell) * SIZE


def _anchor(tile_id: str, rotation: int, spot: str) -> Point:
    for segment, anchor in lay_out(TILES[tile_id]).anchors.items():
        if segment.rotated(rotation).spot == spot:
            return turned(anchor, rotation)
    raise ValueError(f"tile {tile_id} at rotation {rotation} has no spot {spot!r}")


def _document(
    body: str, definitions: Mapping[str, str], box: tuple[int, int, int, int], title: str
) -> str:
    width, height = box[2:]
    scale = min(1, _LONGEST_SIDE / max(width, height))
    heading = element("title", text(title)) if title else ""
    return element(
        "svg",
        heading + element("defs", needed_by(body, definitions)) + body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(str, box)),
        width=round(width * scale),
        height=round(height * scale),
        role="img",
    )
