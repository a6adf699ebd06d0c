"""JCloisterZone's saves, written by hand or from a game of ours."""

import json

import pytest

from goldmines import TILES, RecordError
from goldmines._library.records import from_bytes, to_record
from goldmines._library.records.jcz.tiles import OUR_HALF_EDGE, THEIR_ID

COMMIT = {"type": "COMMIT", "payload": {}}
UNDO = {"type": "UNDO", "payload": {}}
ELEMENTS = {"small-follower": 7, "farmers": True, "gold": True}
RIVER = {
    "sets": {"basic:1": 1, "river/1:1": 1},
    "elements": {"small-follower": 7, "river": True},
    "start": [{"tile": "RI/s", "x": 0, "y": 0, "rotation": 0}],
}


def place(tile, x, y, rotation=0):
    payload = {"tileId": THEIR_ID[tile], "position": [x, y], "rotation": f"R{rotation}"}
    return {"type": "PLACE_TILE", "payload": payload}


def deploy(meeple, x, y, feature, location):
    pointer = {"position": [x, y], "feature": feature, "location": location}
    return {"type": "DEPLOY_MEEPLE", "payload": {"meepleId": meeple, "pointer": pointer}}


KNIGHT = deploy("0.small.1", 0, -1, "City", "S")
TWO_TURNS = [place("E", 0, -1, 180), KNIGHT, COMMIT, place("GM8", 1, 0), COMMIT]
TWO_TURNS.insert(4, {"type": "PLACE_TOKEN", "payload": {"token": "GOLD", "pointer": [0, 0]}})


def a_save(replay=TWO_TURNS, draws=("E", "GM8"), setup=(), **changes):
    return {
        "appVersion": "5.12.1",
        "initialRandom": 0.25,
        "players": [{"name": "Ștefan", "slot": 3}, {"name": "Ana", "slot": 0}],
        "setup": {
            "sets": {"basic:1": 1, "goldmines": 1},
            "elements": ELEMENTS,
            "rules": {},
            "start": [{"tile": "BA/RCr", "x": 0, "y": 0, "rotation": 0}],
            **dict(setup),
        },
        "gameAnnotations": {"drawOrder": [THEIR_ID.get(tile, tile) for tile in draws]},
        "replay": replay,
        **changes,
    }


def read(content):
    return from_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())


def refusal(content):
    with pytest.raises(RecordError) as refused:
        read(content)
    return refused.value


# For each expansion, its set, which has an edition if it ends in a colon, and its elements.
SETS = {
    "gold": ("goldmines", "gold"),
    "river": ("river/1:", ""),
    "abbot": ("basic:", "abbot garden"),
    "inns": ("inns-and-cathedrals:", "inn cathedral big-follower"),
    "traders": ("traders-and-builders:", "traders builder pig"),
    "flier": ("flier:", ""),
    "ferries": ("ferries", "ferry"),
    "mage": ("mage-and-witch:", "mage witch"),
    "crops": ("corn-circles/2", ""),
    "dragon": ("princess-and-dragon:", "dragon fairy princess portal"),
}
_LOCATIONS = {ours: theirs for theirs, ours in OUR_HALF_EDGE.items()} | {"inner": "I", "": "I"}


def as_save(game):
    """Of a game with no tile more often than a full deck has it."""
    edition = ":2" if "abbot" in game.expansions else ":1"
    sets = ["basic:", *(SETS[name][0] for name in game.expansions)]
    elements = [element for name in game.expansions for element in SETS[name][1].split()]
    setup = {
        "sets": {name.replace(":", edition): 1 for name in sets},
        "elements": {"small-follower": 7} | dict.fromkeys(elements + ["farmers"] * game.farmers, 1),
    }
    if "river" in game.expansions:
        setup["start"] = RIVER["start"]
    draws = [*to_record(game)["deck"], "#END"]
    return a_save(list(_messages(game)), draws, setup, players=[{}] * game.players)


def _messages(game):
    position = game._at(0)
    for move in game.moves:
        before = position.copy()
        position.play(move)
        if not _is_skipped(before, move):
            yield _message(before, move, position)
        goes_on = position.phase in ("land", "ferry", "dragon", "magic")
        if before.phase in ("figure", "land", "ferry", "dragon") and not goes_on:
            yield COMMIT
        if before.phase in ("add", "remove") and move.kind != "pass":
            yield COMMIT


def _is_skipped(game, move):
    if game.phase in ("gold", "magic", "figure"):
        return len(game.legal_moves()) == 1
    if game.phase == "crop":
        return not game.figures or (not game.farmers and "pitchfork" in TILES[game.tile].marks)
    return move.kind == "take"


def _message(game, move, after):
    here = list(game.board)[-1]
    match move.kind:
        case "tile":
            return place(game.tile, *move.cell, move.rotation)
        case "gold":
            return message("PLACE_TOKEN", token="GOLD", pointer=move.cell)
        case "ferry":
            pointer = _segment(move.cell, f"road {''.join(reversed(move.edges))}")
            return message("PLACE_TOKEN", token="FERRY", pointer=pointer)
        case "mage" | "witch":
            return _neutral(move.kind, _segment(move.cell, move.spot))
        case "dismiss":
            return _neutral(move.word, None)
        case "dragon":
            return _neutral("dragon", move.cell)
        case "fairy":
            return _neutral("fairy", _follower(game, move))
        case "princess" | "remove":
            source = "PRINCESS" if move.kind == "princess" else "CORN_CIRCLE"
            return message("RETURN_MEEPLE", source=source, pointer=_follower(game, move))
        case "recall":
            return message("RETURN_MEEPLE", source="ABBOT_RETURN")
        case "crop":
            value = "DEPLOY" if move.word == "add" else "REMOVE"
            return message("CIRCLE_REMOVE_OR_DEPLOY", value=value)
        case "pass":
            return message("PASS")
        case "fly":
            flight = deploy(_id(game.to_move, move.figure), *here, "FlyingMachine", "I")
            return message("DEPLOY_MEEPLE", **flight["payload"], random=after.rolls[-1] / 3 - 0.1)
    pointer = _segment(move.cell or here, move.spot)
    return message("DEPLOY_MEEPLE", meepleId=_id(game.to_move, move.kind), pointer=pointer)


def message(kind, **payload):
    return {"type": kind, "payload": payload}


def _neutral(piece, to):
    return message("MOVE_NEUTRAL_FIGURE", figureId=f"{piece}.1", to=to)


def _segment(cell, spot):
    feature, _, edge = spot.partition(" ")
    return {"position": cell, "feature": feature.title(), "location": _LOCATIONS.get(edge, edge)}


def _follower(game, move):
    """Alike ones are numbered from 1. The fairy joins the first, and the last is taken."""
    owner = game.to_move if move.player is None else move.player
    named = (owner, move.figure, move.cell, move.spot)
    alike = sum((f.player, f.kind, f.cell, f.spot) == named for f in game.figures)
    number = 1 if move.kind == "fairy" else alike
    pointer = _segment(move.cell, move.spot)
    return {"featurePointer": pointer, "meepleId": _id(owner, move.figure, number)}


def _id(player, figure, number=1):
    return f"{player}.{figure.replace('follower', 'small')}.{number}"
