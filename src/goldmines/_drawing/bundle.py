"""The drawings and the geometry that the page needs, as JSON."""

from typing import Any

from goldmines._tiles import ROTATIONS, TILES, Tile

from .geometry import Point, outline, turned
from .layout import lay_out
from .painting.pieces import COLOURS, stack_definition, stack_id
from .painting.tiles import tile_definitions
from .sprites import sprites

_TALLEST_STACK = 32


def art_bundle() -> dict[str, Any]:
    """Everything needed to draw a game.

    ```
    {"drawings": {id: markup, with presentation attributes only},
     "colours": [{"name": "red", "fill": "#d62f2a"}, … six],
     "tallest_stack": 32,
     "tiles": {"D": {"nuggets": {"0": [x, y], "90": …, "180": …, "270": …},
                     "aside": the same, for a piece that is on the tile and on no spot,
                     "spots": {"0": {"road E": {"anchor": [x, y], "outline": path}, …}, …}}}}
    ```

    Spot names and points are as the tile lies at that rotation. An outline is the
    segment's area on the unturned tile, a closed path to fill: turn it about (50, 50).

    A drawing is a `<g>` with that id, and may `<use>` others. The ids:

    - `tile-D`, `tile-D-90`, `tile-D-180`, `tile-D-270`: from (0, 0) to (100, 100), already turned
      and with their buildings upright. Place them without rotating.
    - `figure-follower`, `figure-big`, `figure-abbot`, `figure-builder`, `figure-pig`; for farmers
      `figure-follower-lying` and `figure-big-lying`; for any other kind `figure-unknown`. They are
      filled with `currentColor`, and reach 16 units from the centre (`big` and `abbot` 20).
    - `figure-robber`, `figure-marker` and `figure-messenger`, for the score track, likewise.
    - `emblem-0` to `emblem-5`: one for each colour, to go on a figure at the same point and scale.
    - `nugget`, and the stacks `nuggets-1` to `nuggets-32`, which reach 15 units. For more, use
      `nugget-heap` and write the number on it in white, centred, on the baseline y = 7.5.
    - `goods-wine`, `goods-grain`, `goods-cloth` and `art-pennant`, about 22 units wide.
    - `piece-mage`, `piece-witch` and `piece-fairy`, which reach 21 units. They go at a spot's
      anchor, or else at `aside`.
    - `piece-dragon` and `piece-ferry-N-E` to `piece-ferry-S-W`, with the edges as the tile lies.
      They go unturned at the tile's centre, and reach 36 units.
    - `message-road` and so for each message, `message-seal` and `message-back`, which reach 25.
    - `sign-dragon` and so for the other marks that docs/drawing.md lists, which reach 21.

    All but the tiles are centred on (0, 0). Other ids start with `art-`, `flat-`, `ground-`,
    `battlements-` or `bridges-`.
    """
    drawings = dict(sprites())
    for count in range(1, _TALLEST_STACK + 1):
        drawings[stack_id(count)] = stack_definition(count)
    for tile in TILES.values():
        drawings |= tile_definitions(tile)
    return {
        "drawings": drawings,
        "colours": [{"name": name, "fill": fill} for name, fill in COLOURS],
        "tallest_stack": _TALLEST_STACK,
        "tiles": {tile.id: _geometry(tile) for tile in TILES.values()},
    }


def _geometry(tile: Tile) -> dict[str, Any]:
    layout = lay_out(tile)
    outlines = {segment: outline(area) for segment, area in layout.areas.items()}
    return {
        "nuggets": {str(rotation): _pair(layout.nuggets, rotation) for rotation in ROTATIONS},
        "aside": {str(rotation): _pair(layout.aside, rotation) for rotation in ROTATIONS},
        "spots": {
            str(rotation): {
                segment.rotated(rotation).spot: {
                    "anchor": _pair(layout.anchors[segment], rotation),
                    "outline": outlines[segment],
                }
                for segment in tile.segments
            }
            for rotation in ROTATIONS
        },
    }


def _pair(point: Point, rotation: int) -> list[int]:
    point = turned(point, rotation)
    return [round(point.real), round(point.imag)]
