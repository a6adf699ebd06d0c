"""All that the editor's screen shows of a sketch, with the engine's word on it."""

from functools import cache

from goldmines import Game, PositionError
from goldmines._library.position_text.faults import fault
from goldmines._library.values import Cell, Figure

from ..json_text import Json
from ..views.positions import impossible
from . import edits, sides
from .reading import read_sketch
from .sketch import COUNTED, PIECES, Sketch


def edited(text: str, edit: str = "") -> Json:
    """Only a text that cannot be drawn is refused. Any other comes back with its `fault`."""
    try:
        sketch = read_sketch(text)
        if edit:
            edits.apply(sketch, edit)
        text = sketch.text()
        sketch = read_sketch(text)  # Whatever the page is given must open again.
    except PositionError as error:
        raise impossible(error) from error
    return {"text": text, **_verdict(sketch, text), **_board(sketch), **_beside_board(sketch)}


def _verdict(sketch: Sketch, text: str) -> Json:
    try:
        game = Game.from_position(text, seed=0)
    except PositionError as error:
        # To the reader, an empty board is a text without its section.
        cause = error if sketch.board else fault("no_start_tile")
        told = impossible(cause).as_json() | {"cells": _cells_at_fault(sketch, cause)}
        return {"position": None, "fault": told, "fields": []}
    fields = [each for each in game.features() if each.kind == "field" and each.owners]
    return {
        "position": game.position(),
        "fault": None,
        "fields": [{"kind": f.kind, "spots": f.spots, "owners": f.owners} for f in fields],
    }


def _cells_at_fault(sketch: Sketch, error: PositionError) -> list[Cell]:
    params = error.params
    if "x" in params:
        return [(int(params["x"]), int(params["y"]))]
    if error.code in ("no_start_tile", "wrong_start_tile"):
        return [(0, 0)]
    if error.code == "too_many_nuggets":
        return list(sketch.nuggets)
    named = None if error.code == "fits_nowhere" else params.get("tile", params.get("name"))
    return [cell for cell, (tile, _) in sketch.board.items() if tile == named]


def _board(sketch: Sketch) -> Json:
    """In the shapes that a game's view has."""
    return {
        "board": [[*cell, *laid] for cell, laid in sketch.board.items()],
        "figures": list(map(_figure, sketch.figures)),
        "pieces": [
            *(["nugget", cell, None, count] for cell, count in sketch.nuggets.items()),
            *([piece.kind, piece.cell, piece.spot, 1] for piece in sketch.pieces),
        ],
        "extras": {"fairy_follower": sketch.fairy_follower and _figure(sketch.fairy_follower)},
        "clashes": sides.clashes(sketch.board),
    }


def _figure(figure: Figure) -> list[object]:
    return [figure.kind, figure.player, figure.cell, figure.spot]


def _beside_board(sketch: Sketch) -> Json:
    setup, bag, unused = sketch.setup, sketch.bag, sketch.unused
    tiles = tuple(sorted({*unused, *bag}))
    in_play = (None, *setup.expansions)
    return {
        "rules": {name: getattr(setup, name) for name in ("expansions", "farmers", "tiny_city")},
        "counts": {name: each for name, each in sketch.counts.items() if COUNTED[name] in in_play},
        "player": sketch.player,
        "hand": sketch.hand,
        "is_within_a_turn": sketch.is_within_a_turn,
        "figure_kinds": _figure_kinds(setup.expansions),
        "piece_kinds": [kind for kind, expansion in PIECES.items() if expansion in in_play],
        "tiles": [
            {"id": tile, "unused": max(unused[tile], 0), "in_bag": bag[tile]} for tile in tiles
        ],
        "openings": sides.openings(sketch.board, tiles),
    }


@cache
def _figure_kinds(expansions: tuple[str, ...]) -> list[str]:
    return list(Game(2, expansions=expansions, manual_draw=True).reserve)
