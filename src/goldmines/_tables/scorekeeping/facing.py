"""The board as someone sees it from another side of the table.

A game always has its start tile unturned. Only what is shown, and what is entered, is turned.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from goldmines import TILES, Game, Move
from goldmines._library.values import Cell
from goldmines._tiles import EDGES, Segment

from ..json_text import Json
from .spelling import move_naming, parts_named


def turned_cell(cell: Cell, degrees: int) -> Cell:
    """Clockwise about the start tile."""
    x, y = cell
    for _ in range(degrees // 90):
        x, y = -y, x
    return x, y


def _turned_spot(spot: str, degrees: int) -> str:
    """One of the names of that part, which `play` takes, but maybe not the first."""
    kind, _, edge = spot.partition(" ")
    if edge in ("", "inner"):
        return spot
    return Segment(kind=kind, edges=(edge,)).rotated(degrees).spot


def _turned_edges(edges: Iterable[str], degrees: int) -> tuple[str, ...]:
    turned = sorted((EDGES.index(edge) + degrees // 90) % len(EDGES) for edge in edges)
    return tuple(EDGES[side] for side in turned)


# How each thing that a move names is turned. One that is missing here raises.
_TURNED: dict[str, Callable[[Any, int], Any]] = {
    "cell": turned_cell,
    "rotation": lambda rotation, degrees: (rotation + degrees) % 360,
    "spot": _turned_spot,
    "edges": _turned_edges,
    **dict.fromkeys(("tile", "figure", "number", "player", "word"), lambda same, _: same),
}


def turned_move(move: Move, degrees: int) -> Move:
    if not degrees:
        return move
    parts = {name: _TURNED[name](value, degrees) for name, value in parts_named(move).items()}
    return move_naming(move.kind, **parts)


def unturned_move(move: Move, degrees: int) -> Move:
    """The game's own move for one that was entered on the turned board."""
    return turned_move(move, -degrees % 360)


class Facing:
    """Turns the JSON of one position."""

    def __init__(self, game: Game, degrees: int) -> None:
        self._degrees = degrees
        self._board = game.board

    def cells(self, cells: list[Cell]) -> list[Cell]:
        return [turned_cell(cell, self._degrees) for cell in cells]

    def place(self, cell: Cell, spot: str) -> tuple[Cell, str]:
        return turned_cell(cell, self._degrees), _spots(*self._board[cell], self._degrees)[spot]

    def move(self, move: Move, on: Cell | None = None) -> Move:
        """As it is listed on the turned board. A spot with no cell is `on` that of its tile."""
        turned = turned_move(move, self._degrees)
        if move.spot and (cell := move.cell or on):
            spot = self.place(cell, move.spot)[1]
            return move_naming(move.kind, **parts_named(turned) | {"spot": spot})
        return turned

    def view(self, view: Json) -> Json:
        """All but `moves`, which stay those of the record."""
        page, newest = view["page"], list(self._board)[-1]
        return view | {
            "legal_moves": [
                str(self.move(Move.parse(move), newest)) for move in view["legal_moves"]
            ],
            "page": page
            | {
                "board": [
                    [*turned_cell((x, y), self._degrees), tile, (rotation + self._degrees) % 360]
                    for x, y, tile, rotation in page["board"]
                ],
                "choices": [self._choice(choice) for choice in page["choices"]],
                "pieces": [self._piece(*piece) for piece in page["pieces"]],
                "extras": self._extras(page["extras"]),
                "marks": [[kind, *self.cells([at]), by] for kind, at, by in page["marks"]],
                "figures": [[*figure[:2], *self.place(*figure[2:])] for figure in page["figures"]],
                "events": [self._event(event) for event in page["events"]],
                "dead_cells": self.cells(page["dead_cells"]),
                "on_offer": [self._feature(feature) for feature in page["on_offer"]],
            },
        }

    def survey(self, survey: Json) -> Json:
        return survey | {
            "features": [self._feature(feature) for feature in survey["features"]],
            "fits": [[turned_cell(cell, self._degrees), tiles] for cell, tiles in survey["fits"]],
        }

    def _choice(self, choice: Json) -> Json:
        cell, spot = choice["cell"], choice["spot"]
        turned: Json = {"move": str(self.move(Move.parse(choice["move"]), cell))}
        if spot:
            turned["cell"], turned["spot"] = self.place(cell, spot)
        elif cell:
            turned["cell"] = turned_cell(cell, self._degrees)
        if "rotation" in choice:
            turned["rotation"] = (choice["rotation"] + self._degrees) % 360
        if "edges" in choice:
            turned["edges"] = _turned_edges(choice["edges"], self._degrees)
        if joins := choice.get("joins"):
            turned["joins"] = joins | {"spots": [self.place(*place) for place in joins["spots"]]}
        if "reach" in choice:
            turned["reach"] = self.cells(choice["reach"])
        return choice | turned

    def _piece(self, kind: str, at: Cell, spot: str | None, count: int) -> list[Any]:
        if spot and kind != "ferry":
            return [kind, *self.place(at, spot), count]
        return [kind, *self.cells([at]), spot and self._berth(spot), count]

    def _berth(self, edges: str) -> str:
        return " ".join(_turned_edges(edges.split(), self._degrees))

    def _extras(self, extras: Json) -> Json:
        turned = dict(extras)
        if walk := extras.get("walk"):
            turned["walk"] = walk | {"path": self.cells(walk["path"])}
        if follower := extras.get("fairy_follower"):
            turned["fairy_follower"] = [*follower[:2], *self.place(*follower[2:])]
        if circle := extras.get("circle"):
            turned["circle"] = circle | {"cell": turned_cell(circle["cell"], self._degrees)}
        return turned

    def _event(self, event: list[Any]) -> list[Any]:
        kind, turn, player, subject, cells, place = event[:6]
        told = [kind, turn, player, self._berth(subject) if kind == "ferry" else subject]
        segments = [self.place(*segment) for segment in event[9]]
        return [*told, self.cells(cells), place and self.place(*place), *event[6:9], segments]

    def _feature(self, feature: Json) -> Json:
        return feature | {
            "cells": self.cells(feature["cells"]),
            "open_cells": self.cells(feature["open_cells"]),
            "spots": [self.place(*place) for place in feature["spots"]],
        }


@cache
def _spots(tile: str, rotation: int, degrees: int) -> dict[str, str]:
    """What each part of a laid tile is called once the board is turned."""
    laid = [segment.rotated(rotation) for segment in TILES[tile].segments]
    return {segment.spot: segment.rotated(degrees).spot for segment in laid}
