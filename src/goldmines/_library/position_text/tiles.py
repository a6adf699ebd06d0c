"""Reads the tiles of a position: those on the board, which it lays, and those in the bag."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..._engine import arranging
from ..._engine import codes as c
from ..._engine.names import by_code
from ..._engine.shapes import DISTINCT_ROTATIONS, TYPE_OF
from ..._engine.state import State
from ..._tiles import ROTATIONS
from ..cells import SIDE_STEPS, cell_of, key_of
from ..expansions import river
from ..parts import CELL, TILE
from ..setup import expansion_needed, start_tile, tiles_in_play
from ..values import Cell
from .faults import fault
from .sections import Sections, check_distinct, read_entry, within
from .writer import A_TILE

Board = dict[Cell, tuple[str, int]]

_FIRST = (0, 0)
_OBJECTIONS = by_code("WHY_")


def _read_copies(text: str) -> tuple[str, int]:
    tile, _, count = text.partition("*")
    return TILE.read(tile), int(count or 1)


_COPIES = replace(TILE, example="U*3", pattern=r"\w+(?:\*[0-9]+)?", read=_read_copies)


def read_board(sections: Sections, expansions: tuple[str, ...]) -> Board:
    if "tiles" not in sections:
        raise fault("missing_section", section="tiles")
    board = named_on_board(sections)
    _check_in_play([tile for tile, _ in board.values()], expansions)
    return board


def named_on_board(sections: Sections) -> Board:
    tiles = sections.each("tiles", *A_TILE)
    check_distinct("tiles", CELL, [cell for _, cell, _ in tiles])
    _check_size(len(tiles))
    return {cell: (tile, rotation) for tile, cell, rotation in tiles}


def read_bag(sections: Sections, expansions: tuple[str, ...], used: list[str]) -> bytes:
    """Sorted. `used` are the tiles on the board and in hand."""
    is_rest, named = named_in_bag(sections)
    _check_in_play([*used, *named], expansions)
    bag = _rest(expansions, Counter(used) + named) if is_rest else named
    _check_size(len(used) + bag.total())
    return bytes(sorted(TYPE_OF[tile] for tile in bag.elements()))


def named_in_bag(sections: Sections) -> tuple[bool, Counter[str]]:
    """Whether the bag is the rest of the set, and then the tiles that it lacks, or else has."""
    words = sections["bag"].split()
    if words[:1] == ["rest"]:
        return True, _counted(words[2:] if words[1:2] == ["less"] and words[2:] else words[1:])
    return False, Counter() if words == ["empty"] else _counted(words or [""])


def _counted(words: list[str]) -> Counter[str]:
    counts = Counter[str]()
    for word in words:
        ((tile, count),) = read_entry("bag", word, (_COPIES,))
        counts[tile] += within("bag", count, 1, c.MAX_DECK)
    return counts


def whole_set(expansions: tuple[str, ...]) -> Counter[str]:
    """With the start tile."""
    return Counter(tiles_in_play(expansions)) + Counter([start_tile(expansions)])


def _rest(expansions: tuple[str, ...], used: Counter[str]) -> Counter[str]:
    box = whole_set(expansions)
    for tile, count in used.items():
        if count > box[tile]:
            raise fault("too_many_copies", tile=tile, most=box[tile], found=count)
    return box - used


def _check_size(tiles: int) -> None:
    if tiles > c.MAX_TILES:
        raise fault("too_many_tiles", most=c.MAX_TILES)


def _check_in_play(tiles: Iterable[str], expansions: tuple[str, ...]) -> None:
    for tile in tiles:
        if needed := expansion_needed(tile, expansions):
            raise fault("needs_expansion", name=tile, expansion=needed)


def lay_board(state: State, board: Board, last: Cell | None, expansions: tuple[str, ...]) -> bytes:
    """In an order that a game could have had. Returns the tiles after the first."""
    if _FIRST not in board or last == _FIRST:
        raise fault("no_start_tile")
    if "river" in expansions and board[_FIRST][0] != start_tile(expansions):
        raise fault("wrong_start_tile", tile=start_tile(expansions))
    if last is not None and last not in board:
        raise fault("no_tile", last, section="laid")
    if apart := board.keys() - _joined(board.keys()):
        raise fault("not_connected", min(apart))
    earlier = _joined(board.keys() - {last})
    if last is not None and len(earlier) < len(board) - 1:
        raise fault("not_last", last)
    laid = [_lay(state, cell, *board[cell]) for cell in _river_first(state, earlier)]
    if last is not None:
        laid.append(_lay(state, last, *board[last]))
    return bytes(laid[1:])


def _joined(cells: Iterable[Cell]) -> list[Cell]:
    """Those that can be reached from the first, each after one that it touches."""
    reached, left = [_FIRST], set(cells) - {_FIRST}
    for x, y in reached:
        for east, south in SIDE_STEPS:
            if (beside := (x + east, y + south)) in left:
                left.remove(beside)
                reached.append(beside)
    return reached


def _river_first(state: State, cells: list[Cell]) -> Iterator[Cell]:
    """Each cell must be laid before the next is asked for, since the engine follows the river."""
    left = dict.fromkeys(cells)
    while left:
        mouth = None if state.river.mouth == c.NONE else cell_of(state.river.mouth)
        cell = mouth if mouth is not None and mouth in left else next(iter(left))
        del left[cell]
        yield cell


def _lay(state: State, cell: Cell, tile: str, rotation: int) -> int:
    tile_type = TYPE_OF[tile]
    turns = ROTATIONS.index(rotation) % DISTINCT_ROTATIONS[tile_type]
    objection = arranging.lay(state, key_of(cell), tile_type * 4 + turns)
    if objection != c.LEGAL:
        code = _OBJECTIONS[objection]
        raise (fault if code in fault else river.FAULTS)(code, cell, tile=tile)
    return tile_type
