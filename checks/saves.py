"""Writes our games as JCloisterZone's saves, so that fuzzing starts deep inside their reader."""

from goldmines._library.records import to_record
from goldmines._library.records.jcz.tiles import OUR_HALF_EDGE
from tests.library.test_jcz import COMMIT, ELEMENTS, a_save, deploy, place

EXPANSIONS = ["gold", "abbot", "inns", "traders"]

_SETS = ["basic:2", "goldmines", "inns-and-cathedrals:2", "traders-and-builders:2"]
_ELEMENTS = ["abbot", "garden", "inn", "cathedral", "big-follower", "traders", "builder", "pig"]
_LOCATIONS = {ours: theirs for theirs, ours in OUR_HALF_EDGE.items()} | {"inner": "I", "": "I"}


def as_save(game):
    """Of a game with those expansions, and no tile more often than a full deck has it."""
    setup = {"sets": dict.fromkeys(_SETS, 1), "elements": ELEMENTS | dict.fromkeys(_ELEMENTS, 1)}
    draws = [*to_record(game)["deck"], "#END"]
    return a_save(list(_messages(game)), draws, setup, players=[{}] * game.players)


def _messages(game):
    placed = (event for event in game.events if event.kind == "tile")
    for move in game.moves:
        if move.kind == "tile":
            turn = next(placed)
            yield place(turn.subject, *move.cell, move.rotation)
        elif move.kind == "gold":
            yield {"type": "PLACE_TOKEN", "payload": {"token": "GOLD", "pointer": move.cell}}
        elif move.kind == "recall":
            yield {"type": "RETURN_MEEPLE", "payload": {"source": "ABBOT_RETURN"}}
        elif move.spot:
            feature, _, edge = move.spot.partition(" ")
            meeple = f"{turn.player}.{move.kind.replace('follower', 'small')}.1"
            yield deploy(meeple, *turn.cells[0], feature.title(), _LOCATIONS.get(edge, edge))
        if move.spot or move.kind in ("recall", "pass"):
            yield COMMIT
