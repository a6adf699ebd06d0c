"""Edits of the tiles, and of what lies on them."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from goldmines import TILES
from goldmines._engine import codes as c
from goldmines._library.parts import AT_CELL, CELL, SPOT
from goldmines._library.position_text.writer import A_FIGURE, A_TILE
from goldmines._library.values import Cell, Figure
from goldmines._tiles import EDGES, Segment

from ..reading import figure_on
from ..sketch import PIECES, Piece, Sketch
from .lines import STEP, edit, one_of

# Tiles


@edit(*A_TILE)
def lay(sketch: Sketch, tile: str, cell: Cell, rotation: int) -> None:
    """A lake comes with its ferry, and the first volcano with the dragon."""
    lift(sketch, cell)
    sketch.take_out(tile)
    sketch.board[cell] = tile, rotation
    if "ferry" in TILES[tile].marks:
        move(sketch, "ferry", cell)
    if "volcano" in TILES[tile].marks and all(each.kind != "dragon" for each in sketch.pieces):
        move(sketch, "dragon", cell)


@edit(CELL)
def lift(sketch: Sketch, cell: Cell) -> None:
    """With all that is on it."""
    sketch.board.pop(cell, None)
    del sketch.nuggets[cell]
    sketch.pieces = [piece for piece in sketch.pieces if piece.cell != cell]
    sketch.set_figures([figure for figure in sketch.figures if figure.cell != cell])


@edit(CELL)
def turn(sketch: Sketch, cell: Cell) -> None:
    """A quarter turn clockwise, with all that is on it."""
    tile, rotation = sketch.tile_at("tiles", cell)

    def turned(spot: str) -> str:
        return sketch.segment_at("tiles", cell, spot).rotated(90).spot

    def turned_figure(figure: Figure) -> Figure:
        return replace(figure, spot=turned(figure.spot)) if figure.cell == cell else figure

    def turned_piece(piece: Piece) -> Piece:
        if piece.cell != cell or not piece.spot:
            return piece
        if piece.kind != "ferry":
            return replace(piece, spot=turned(piece.spot))
        berth = Segment(kind="road", edges=tuple(piece.spot.split()))
        return replace(piece, spot=" ".join(berth.rotated(90).edges))

    sketch.figures = list(map(turned_figure, sketch.figures))
    sketch.fairy_follower = sketch.fairy_follower and turned_figure(sketch.fairy_follower)
    sketch.pieces = list(map(turned_piece, sketch.pieces))
    sketch.board[cell] = tile, (rotation + 90) % 360


# What lies on them


@edit(*A_FIGURE)
def stand(sketch: Sketch, kind: str, spot: str, cell: Cell, player: int) -> None:
    """Where a tile can hold only one figure, it takes the other's place."""
    may_share = sketch.setup.rules & c.SHARING_TILES
    staying = [figure for figure in sketch.figures if may_share or figure.cell != cell]
    sketch.set_figures([*staying, figure_on(sketch, kind, spot, cell, player)])


@edit(*A_FIGURE)
def withdraw(sketch: Sketch, kind: str, spot: str, cell: Cell, player: int) -> None:
    leaving = Counter([figure_on(sketch, kind, spot, cell, player)])
    sketch.set_figures(list((Counter(sketch.figures) - leaving).elements()))


@edit(STEP, AT_CELL)
def nuggets(sketch: Sketch, step: int, cell: Cell) -> None:
    sketch.nuggets += Counter({cell: step})


@edit(one_of("mage", "witch"), SPOT, AT_CELL)
def put(sketch: Sketch, kind: str, spot: str, cell: Cell) -> None:
    sketch.pieces = [piece for piece in sketch.pieces if piece.kind != kind]
    sketch.pieces.append(Piece(kind, cell, spot))


@edit(one_of("ferry", "dragon", "fairy"), CELL)
def move(sketch: Sketch, kind: str, cell: Cell) -> None:
    """A ferry goes on to its next berth, and the fairy to the next follower there or to none."""
    if kind == "ferry":
        _move_ferry(sketch, cell)
        return
    sketch.pieces = [*(piece for piece in sketch.pieces if piece.kind != kind), Piece(kind, cell)]
    if kind == "fairy":
        there = [f for f in sketch.figures if f.cell == cell and f.kind not in ("builder", "pig")]
        stops = [*dict.fromkeys(there), None]
        at = stops.index(sketch.fairy_follower) if sketch.fairy_follower in stops else -1
        sketch.fairy_follower = stops[(at + 1) % len(stops)]


def _move_ferry(sketch: Sketch, cell: Cell) -> None:
    tile, rotation = sketch.tile_at("ferries", cell)
    roads = [EDGES[side] for side in range(4) if TILES[tile].edges[side - rotation // 90] == "road"]
    berths = [Piece("ferry", cell, " ".join(pair)) for pair in combinations(roads, 2)]
    at = next((place for place, berth in enumerate(berths) if berth in sketch.pieces), -1)
    drop(sketch, "ferry", cell)
    sketch.pieces += (berths * 2)[at + 1 : at + 2]


@edit(one_of(*PIECES), CELL)
def drop(sketch: Sketch, kind: str, cell: Cell) -> None:
    sketch.pieces = [each for each in sketch.pieces if (each.kind, each.cell) != (kind, cell)]
    if all(piece.kind != "fairy" for piece in sketch.pieces):
        sketch.fairy_follower = None
