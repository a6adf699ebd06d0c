"""A position as a standalone SVG document."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from goldmines._tiles import TILES

from .geometry import CENTRE, SIZE, Point, turned
from .layout import lay_out
from .painting.markup import element, needed_by, use
from .painting.pieces import figure_markup, piece_id, stack_definition, stack_id
from .painting.tiles import art_id, tile_definitions
from .sprites import sprites

Cell = tuple[int, int]
Figure = tuple[str, int, Cell, str]
"""Its kind, its player, its cell and its spot."""
Piece = tuple[str, Cell, str | None, int]
"""What belongs to no player: its kind, its cell, its spot or a ferry's edges, and how many."""

_MARGIN = 12
_APART = 22  # Between figures that share a spot,
_WIDEST_ROW = 72  # unless they would then take more room than this.
_AT_CENTRE = ("ferry", "dragon")  # These are large, and go behind the rest.
_LONGEST_SIDE = 1200
"""In pixels. A larger board is shown smaller than a pixel a unit."""


def board_svg(
    board: Mapping[Cell, tuple[str, int]], figures: Iterable[Figure], pieces: Iterable[Piece]
) -> str:
    """An id always stands for the same drawing, so several pictures can share one page.

    The fairy stands beside the last of the figures on her spot.
    """
    definitions = dict(sprites())
    body = []
    for cell, (tile_id, rotation) in board.items():
        definitions |= tile_definitions(TILES[tile_id])
        body.append(use(art_id(tile_id, rotation), _origin(cell)))
    rows = defaultdict[tuple[Cell, str], list[Callable[[Point], str]]](list)
    for kind, player, cell, place in figures:
        rows[cell, place].append(partial(figure_markup, kind, player, place))
    for kind, cell, spot, count in sorted(pieces, key=lambda piece: piece[0] not in _AT_CENTRE):
        tile_id, rotation = board[cell]
        layout = lay_out(TILES[tile_id])
        if kind == "nugget":
            definitions[stack_id(count)] = stack_definition(count)
            body.append(use(stack_id(count), _origin(cell) + turned(layout.nuggets, rotation)))
        elif kind in _AT_CENTRE:
            body.append(use(piece_id(kind, spot), _origin(cell) + CENTRE))
        elif spot is None:
            body.append(use(piece_id(kind), _origin(cell) + turned(layout.aside, rotation)))
        else:
            row = rows[cell, spot]
            row.insert(len(row) if kind == "fairy" else 0, partial(use, piece_id(kind)))
    for (cell, spot), row in rows.items():
        apart = min(_APART, _WIDEST_ROW / len(row))
        first = _origin(cell) + _anchor(*board[cell], spot) - apart * (len(row) - 1) / 2
        body += [draw(first + apart * index) for index, draw in enumerate(row)]
    return _document("".join(body), definitions, board)


def _origin(cell: Cell) -> Point:
    return complex(*cell) * SIZE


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
