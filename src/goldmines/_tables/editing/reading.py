"""Reads a sketch. It refuses only what could not be drawn, and leaves the rules to the engine."""

from collections import Counter

from goldmines._engine.codes import MAX_TILES
from goldmines._library.expansions.ferries import A_FERRY
from goldmines._library.parts import AT_CELL, CELL, SPOT, TILE
from goldmines._library.position_text.faults import fault
from goldmines._library.position_text.reader import SECTIONS, read_phase, read_rules
from goldmines._library.position_text.sections import (
    COUNT,
    COUNTS,
    MAX_POINTS,
    Sections,
    check_count,
    check_distinct,
    within,
)
from goldmines._library.position_text.tiles import Board, named_in_bag, named_on_board
from goldmines._library.position_text.writer import A_FIGURE
from goldmines._library.values import Cell, Figure

from .sketch import COUNTED, Piece, Sketch

_TAKEN_APART = {
    *("players", "expansions", "farmers", "tiny_city", "tiles", "figures", "nuggets", "ferries"),
    *("mage", "witch", "dragon", "fairy", "bag", "player", "hand", *COUNTED),
}


def read_sketch(text: str) -> Sketch:
    sections = Sections(text, SECTIONS)
    setup = read_rules(sections)
    others = {name: sections[name] for name in sections if name not in _TAKEN_APART}
    others["phase"] = read_phase(sections).value
    sketch = Sketch(
        setup=setup,
        board=_board(sections),
        figures=[],
        nuggets=Counter(),
        pieces=[],
        fairy_follower=None,
        counts={name: _counts(sections, name, setup.players) for name in COUNTED},
        player=sections.number("player", 0, setup.players - 1, 0),
        hand=sections.one("hand", TILE)[0] if "hand" in sections else None,
        aside=Counter(),
        others=others,
    )
    sketch.figures = [figure_on(sketch, *row) for row in sections.each("figures", *A_FIGURE)]
    _read_nuggets(sections, sketch)
    _read_pieces(sections, sketch)
    _read_bag(sections, sketch)
    return sketch


def figure_on(sketch: Sketch, kind: str, spot: str, cell: Cell, player: int) -> Figure:
    within("figures", player, 0, sketch.setup.players - 1)
    spot = sketch.segment_at("figures", cell, spot).spot
    return Figure(kind=kind, player=player, cell=cell, spot=spot)


def _board(sections: Sections) -> Board:
    board = named_on_board(sections)
    for cell in board:
        if max(map(abs, cell)) > MAX_TILES:  # No row of tiles reaches so far.
            raise fault("not_connected", cell)
    return board


def _counts(sections: Sections, name: str, players: int) -> list[int]:
    counts = sections.one(name, COUNTS)[0] if name in sections else [0] * players
    check_count(name, counts, players)
    return [within(name, count, 0, MAX_POINTS) for count in counts]


def _read_nuggets(sections: Sections, sketch: Sketch) -> None:
    stacks = sections.each("nuggets", COUNT, AT_CELL)
    check_distinct("nuggets", CELL, [cell for _, cell in stacks])
    for nuggets, cell in stacks:
        sketch.tile_at("nuggets", cell)
        sketch.nuggets[cell] = within("nuggets", nuggets, 1, 2 * MAX_TILES)


def _read_pieces(sections: Sections, sketch: Sketch) -> None:
    ferries = sections.each("ferries", *A_FERRY)
    check_distinct("ferries", CELL, [cell for _, cell in ferries])
    for edges, cell in ferries:
        sketch.tile_at("ferries", cell)
        sketch.pieces.append(Piece("ferry", cell, " ".join(edges)))
    for kind in filter(sections.__contains__, ("mage", "witch")):
        spot, cell = sections.one(kind, SPOT, AT_CELL)
        sketch.pieces.append(Piece(kind, cell, sketch.segment_at(kind, cell, spot).spot))
    for kind in filter(sections.__contains__, ("dragon", "fairy")):
        if kind == "fairy" and sections[kind][:1].isalpha():
            sketch.fairy_follower = figure_on(sketch, *sections.one(kind, *A_FIGURE))
            cell = sketch.fairy_follower.cell
        else:
            (cell,) = sections.one(kind, CELL)
        sketch.tile_at(kind, cell)
        sketch.pieces.append(Piece(kind, cell))


def _read_bag(sections: Sections, sketch: Sketch) -> None:
    is_rest, named = named_in_bag(sections)
    sketch.aside = named if is_rest else sketch.unused
    if not is_rest:
        sketch.aside.subtract(named)
