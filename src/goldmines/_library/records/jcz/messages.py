"""A save's messages as our moves."""

import re
from typing import Any

from ...._tiles import EDGES
from ...errors import brief
from ...expansions import ALL
from ...game import Game
from ...move import Move
from ...values import Phase
from ..fields import field, typed
from .refusals import damaged, unsupported, wrong_value
from .tiles import OUR_HALF_EDGE, THEIR_ID

_THEIRS = [expansion.jcz for expansion in ALL.values()]
_FIGURES = {"small": "follower"} | {n: ours for jcz in _THEIRS for n, ours in jcz.figures.items()}
_DEPLOYMENTS = {place: kind for jcz in _THEIRS for place, kind in jcz.deployments.items()}


def as_move(kind: str, payload: dict[str, Any], game: Game) -> Move:
    match kind:
        case "PLACE_TILE":
            return _placement(payload, game)
        case "PLACE_TOKEN":
            _expect(field(payload, "token", str), "GOLD", "unknown_token")
            return Move.parse(f"gold {_cell(payload, 'pointer')}")
        case "DEPLOY_MEEPLE":
            return _deployment(payload, game)
        case "RETURN_MEEPLE":
            _expect(field(payload, "source", str), "ABBOT_RETURN", "unknown_return")
            return Move.parse("recall")
        case "PASS":
            return Move.parse("pass")
    raise unsupported("unknown_message", kind)


def _expect(found: str, known: str, fault: str) -> None:
    if found != known:
        raise unsupported(fault, found)


def _cell(holder: dict[str, Any], key: str) -> str:
    cell = field(holder, key, list)
    if len(cell) != 2:
        raise wrong_value(key, "a cell [x, y]", cell)
    return ",".join(str(typed(part, int, "a coordinate")) for part in cell)


def _placement(payload: dict[str, Any], game: Game) -> Move:
    tile = field(payload, "tileId", str)
    if game.phase == "tile" and tile != (drawn := THEIR_ID[game.tile or ""]):
        raise damaged("other_tile_drawn", tile=brief(tile), drawn=repr(drawn))
    rotation = field(payload, "rotation", str)
    if rotation not in ("R0", "R90", "R180", "R270"):
        raise wrong_value("rotation", "R0, R90, R180 or R270", rotation)
    return Move.parse(f"tile {_cell(payload, 'position')} {rotation[1:]}")


def _deployment(payload: dict[str, Any], game: Game) -> Move:
    meeple = field(payload, "meepleId", str)
    player, _, rest = meeple.partition(".")
    figure = rest.partition(".")[0]
    if not figure:
        raise wrong_value("meepleId", "like '0.small.1'", meeple)
    if figure not in _FIGURES:
        raise unsupported("unknown_figure", figure)
    if player != str(game.turn_player):
        raise damaged("others_figure", figure=brief(meeple), player=game.turn_player)
    pointer = field(payload, "pointer", dict)
    cell, feature = _cell(pointer, "position"), field(pointer, "feature", str)
    x, y = list(game.board)[-1]
    if game.phase == Phase.FIGURE and cell != f"{x},{y}":
        raise damaged("figure_elsewhere", cell=cell, placed=f"{x},{y}")
    if feature in _DEPLOYMENTS:
        return Move.parse(f"{_DEPLOYMENTS[feature]} {_FIGURES[figure]}")
    spot = _spot(feature, field(pointer, "location", str))
    if game.phase != Phase.FIGURE:
        spot += f" at {cell}"
    return Move.parse(f"{_FIGURES[figure]} {spot}")


def _spot(feature: str, location: str) -> str:
    if feature not in ("Road", "City", "Field", "Monastery", "Garden"):
        raise unsupported("unknown_feature", feature)
    if feature in ("Road", "City"):
        if re.fullmatch("[NESW]{1,4}", location):
            return f"{feature} {location[0]}"
        if re.fullmatch("_[NESW]", location):  # All edges but one.
            return f"{feature} {EDGES[EDGES.index(location[1]) - 1]}"
    elif location == "I":
        return "field inner" if feature == "Field" else feature
    elif feature == "Field" and set(location.split(".")) <= OUR_HALF_EDGE.keys():
        return f"field {OUR_HALF_EDGE[location[:2]]}"
    raise damaged("no_such_location", feature=feature.lower(), location=brief(location))
