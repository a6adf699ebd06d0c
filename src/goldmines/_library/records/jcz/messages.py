"""A save's messages as our moves."""

import re
from typing import Any

from ...._tiles import EDGES, TILES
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
_CROP_CHOICES = {"DEPLOY": "add", "REMOVE": "remove"}


def as_move(kind: str, payload: dict[str, Any], game: Game) -> Move:
    match kind:
        case "PLACE_TILE":
            return _placement(payload, game)
        case "PLACE_TOKEN":
            return _token(payload)
        case "DEPLOY_MEEPLE":
            return _deployment(payload, game)
        case "RETURN_MEEPLE":
            return _return(payload, game)
        case "MOVE_NEUTRAL_FIGURE":
            return _neutral_move(payload, game)
        case "CIRCLE_REMOVE_OR_DEPLOY":
            if (choice := field(payload, "value", str)) not in _CROP_CHOICES:
                raise wrong_value("value", "DEPLOY or REMOVE", choice)
            return Move.parse(f"crop {_CROP_CHOICES[choice]}")
        case "PASS":
            return Move.parse("pass")
    raise unsupported("unknown_message", kind)


def follower_id(move: Move, payload: dict[str, Any]) -> str | None:
    """Their name for the follower that a move picks. It tells alike ones apart, as we do not."""
    key = {"fairy": "to", "princess": "pointer", "remove": "pointer"}.get(move.kind)
    return key and str(payload[key]["meepleId"])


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


def _token(payload: dict[str, Any]) -> Move:
    token = field(payload, "token", str)
    if token == "GOLD":
        return Move.parse(f"gold {_cell(payload, 'pointer')}")
    if token != "FERRY":
        raise unsupported("unknown_token", token)
    pointer = field(payload, "pointer", dict)
    edges = field(pointer, "location", str)
    if not re.fullmatch(r"([NESW])(?!\1)[NESW]", edges):
        raise damaged("no_such_location", feature="ferry", location=brief(edges))
    return Move.parse(f"ferry {' '.join(edges)} at {_cell(pointer, 'position')}")


def _deployment(payload: dict[str, Any], game: Game) -> Move:
    figure = _own_figure(payload, game)
    pointer = field(payload, "pointer", dict)
    cell, feature = _cell(pointer, "position"), field(pointer, "feature", str)
    (x, y), (tile, _) = list(game.board.items())[-1]
    is_elsewhere = cell != f"{x},{y}"
    has_portal = "portal" in TILES[tile].marks and feature not in _DEPLOYMENTS
    if game.phase == Phase.FIGURE and is_elsewhere and not has_portal:
        raise damaged("figure_elsewhere", cell=cell, placed=f"{x},{y}")
    if feature in _DEPLOYMENTS:
        return Move.parse(f"{_DEPLOYMENTS[feature]} {figure}")
    if game.phase == Phase.FIGURE and not is_elsewhere:
        return Move.parse(f"{figure} {_spot(feature, field(pointer, 'location', str))}")
    return Move.parse(f"{figure} {_segment(pointer)}")


def _return(payload: dict[str, Any], game: Game) -> Move:
    source = field(payload, "source", str)
    if source == "ABBOT_RETURN":
        return Move.parse("recall")
    if source == "CORN_CIRCLE":
        return Move.parse(f"remove {_own_follower(field(payload, 'pointer', dict), game)}")
    if source != "PRINCESS":
        raise unsupported("unknown_return", source)
    knight = field(payload, "pointer", dict)
    owner, figure = _owner_and_figure(knight)
    segment = _segment(field(knight, "featurePointer", dict))
    return Move.parse(f"princess {figure} {segment} of {owner}")


def _neutral_move(payload: dict[str, Any], game: Game) -> Move:
    name = field(payload, "figureId", str)
    piece = name.removesuffix(".1")
    if piece == "dragon":
        return Move.parse(f"dragon {_cell(payload, 'to')}")
    if piece == "fairy":
        return Move.parse(f"fairy {_own_follower(field(payload, 'to', dict), game)}")
    if piece not in ("mage", "witch"):
        raise unsupported("unknown_piece", name)
    if payload.get("to") is None:
        return Move.parse(f"dismiss {piece}")
    return Move.parse(f"{piece} {_segment(field(payload, 'to', dict))}")


def _owner_and_figure(holder: dict[str, Any]) -> tuple[int, str]:
    meeple = field(holder, "meepleId", str)
    if not (found := re.match(r"([0-9]{1,9})\.([^.]+)", meeple)):
        raise wrong_value("meepleId", "like '0.small.1'", meeple)
    if found[2] not in _FIGURES:
        raise unsupported("unknown_figure", found[2])
    return int(found[1]), _FIGURES[found[2]]


def _own_figure(holder: dict[str, Any], game: Game) -> str:
    owner, figure = _owner_and_figure(holder)
    if owner != game.to_move:
        raise damaged("others_figure", figure=brief(holder["meepleId"]), player=game.to_move)
    return figure


def _own_follower(pointer: dict[str, Any], game: Game) -> str:
    return f"{_own_figure(pointer, game)} {_segment(field(pointer, 'featurePointer', dict))}"


def _segment(pointer: dict[str, Any]) -> str:
    spot = _spot(field(pointer, "feature", str), field(pointer, "location", str))
    return f"{spot} at {_cell(pointer, 'position')}"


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
