"""Which sides match, by the engine's own masks. Its board cannot hold tiles that lie apart."""

from functools import cache

from goldmines._engine.shapes import DISTINCT_ROTATIONS, EDGES, REFUSALS, TYPE_OF
from goldmines._library.cells import SIDE_STEPS
from goldmines._library.position_text.tiles import Board
from goldmines._library.values import Cell


def clashes(board: Board) -> list[tuple[Cell, Cell]]:
    """Each pair of tiles that meet with different sides, once."""
    return [
        (cell, beside)
        for cell, laid in board.items()
        for beside, refused in _refusals(board, cell).items()
        if cell < beside and EDGES[_shape(*laid)] & refused
    ]


def openings(board: Board, tiles: tuple[str, ...]) -> list[tuple[Cell, list[int]]]:
    """Each empty cell beside a tile. For each of `tiles`, a bit for each quarter turn that fits."""
    cells = {(x + east, y + south) for x, y in board for east, south in SIDE_STEPS} - board.keys()
    return [(cell, _ways(sum(_refusals(board, cell).values()), tiles)) for cell in sorted(cells)]


def _shape(tile: str, rotation: int) -> int:
    return TYPE_OF[tile] * 4 + rotation // 90


def _refusals(board: Board, cell: Cell) -> dict[Cell, int]:
    """What each neighbour refuses on the side of the cell that it touches."""
    return {
        beside: REFUSALS[_shape(*board[beside])] & 15 << 4 * side
        for side, (east, south) in enumerate(SIDE_STEPS)
        if (beside := (cell[0] + east, cell[1] + south)) in board
    }


def _ways(refused: int, tiles: tuple[str, ...]) -> list[int]:
    return [_turns(refused, TYPE_OF[tile]) for tile in tiles]


@cache
def _turns(refused: int, tile_type: int) -> int:
    turns = range(DISTINCT_ROTATIONS[tile_type])
    return sum(1 << each for each in turns if not EDGES[tile_type * 4 + each] & refused)
