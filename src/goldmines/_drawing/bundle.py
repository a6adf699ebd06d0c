"""The drawings and the geometry that the page needs, as JSON."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from goldmines._tiles import ROTATIONS, TILES, Segment, Tile

from .geometry import Point, turned
from .layout import lay_out
from .markup import element
from .outline import outline
from .pieces import COLOURS, stack_definition
from .sprites import sprites
from .stamps import markers_for, stamp
from .tile_art import tile_definitions

_TALLEST_STACK = 32


def art_bundle(tile_ids: Iterable[str]) -> dict[str, Any]:
    """Everything needed to draw a game with these tiles.

    ```
    {"defs": markup for a <defs> element, with presentation attributes only,
     "colours": [{"name": "red", "fill": "#d62f2a"}, … six],
     "tallest_stack": 32,
     "tiles": {"D": {"nuggets": {"0": [x, y], "90": …, "180": …, "270": …},
                     "spots": {"0": {"road E": {"anchor": [x, y], "outline": path}, …}, …}}}}
    ```

    Spot names, anchors and nugget points are as the tile lies at that rotation. An outline is
    the segment's area on the unturned tile, a closed path to fill: turn it about (50, 50).

    Put `defs` in an `<svg>` of no size, but not in one that is `hidden` or `display: none`: houses
    and trees are markers, which would then vanish.

    The ids in `defs`:

    - `tile-D`, `tile-D-90`, `tile-D-180`, `tile-D-270`: from (0, 0) to (100, 100), already turned
      and with their buildings upright. Place them without rotating.
    - `figure-follower`, `figure-big`, `figure-abbot`, `figure-builder`, `figure-pig`; for farmers
      `figure-follower-lying` and `figure-big-lying`; for any other kind `figure-unknown`. They are
      filled with `currentColor`, and reach 16 units from the centre (`big` and `abbot` 20).
    - `emblem-0` to `emblem-5`: one for each colour, to go on a figure at the same point and scale.
    - `nugget`, and the stacks `nuggets-1` to `nuggets-32`, which reach 15 units. For more, use
      `nugget-heap` and write the number on it in white, centred, on the baseline y = 7.5.
    - `goods-wine`, `goods-grain`, `goods-cloth` and `art-pennant`, about 22 units wide.

    All but the tiles are centred on (0, 0). Other ids start with `art-`, `stamp-`, `ground-`,
    `battlements-` or `bridges-`.
    """
    tiles = [TILES[tile_id] for tile_id in sorted(set(tile_ids))]
    definitions = [
        *sprites().values(),
        *(stack_definition(count + 1) for count in range(_TALLEST_STACK)),
        *(markup for tile in tiles for markup in tile_definitions(tile, stamp).values()),
    ]
    drawings = "".join(definitions)
    return {
        # Hidden, so that the browser does not lay out the hundreds that are not on the board.
        "defs": element("svg", drawings, display="none") + markers_for(drawings),
        "colours": [{"name": name, "fill": fill} for name, fill in COLOURS],
        "tallest_stack": _TALLEST_STACK,
        "tiles": {tile.id: _geometry(tile) for tile in tiles},
    }


def _geometry(tile: Tile) -> dict[str, Any]:
    layout = lay_out(tile)
    return {
        "nuggets": {str(rotation): _pair(layout.nuggets, rotation) for rotation in ROTATIONS},
        "spots": {
            str(rotation): {
                segment.rotated(rotation).spot: {
                    "anchor": _pair(layout.anchors[segment], rotation),
                    "outline": _outline(tile, segment),
                }
                for segment in tile.segments
            }
            for rotation in ROTATIONS
        },
    }


@cache
def _outline(tile: Tile, segment: Segment) -> str:
    return outline(lay_out(tile).areas[segment])


def _pair(point: Point, rotation: int) -> list[int]:
    point = turned(point, rotation)
    return [round(point.real), round(point.imag)]
