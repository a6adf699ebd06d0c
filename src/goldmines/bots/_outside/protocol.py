"""The protocol's two messages: a request for a move, and its answer. Each is a line of JSON."""

import json
from dataclasses import asdict
from typing import Any

from ..._library.errors import RecordError, brief
from ..._library.game import Game
from ..._library.json_input import parse_json
from ..._library.records import from_record, to_record
from .._create import OPTIONS

VERSION = 1


def request_line(game: Game, options: dict[str, Any]) -> str:
    """All that the players can see, and nothing of what is still to be dealt."""
    board = game.board.items()
    request = {
        "protocol": VERSION,
        **options,
        "player": game.to_move,
        "phase": game.phase,
        "tile": game.tile,
        "legal_moves": [str(move) for move in game.legal_moves()],
        "scores": game.scores,
        "supply": game.supply,
        "board": [{"cell": cell, "tile": tile, "rotation": turn} for cell, (tile, turn) in board],
        "figures": [asdict(figure) for figure in game.figures],
        "remaining": dict(game.remaining),
        "position": game.position(),
        "record": to_record(game, hide_undrawn=True),
    }
    return json.dumps(request)


def read_request(line: bytes) -> tuple[Game, dict[str, Any]]:
    """The game, and the options that are set. Raises `ValueError`."""
    request = parse_json(line)
    if not isinstance(request, dict):
        raise ValueError(f"a request is a JSON object, not {brief(request)}")
    if request.get("protocol", VERSION) != VERSION:
        raise ValueError(f"its protocol is {brief(request['protocol'])}, and ours is {VERSION}")
    if "record" in request:
        game = from_record(request["record"])
    elif isinstance(request.get("position"), str):
        game = Game.from_position(request["position"])
    else:
        raise ValueError("it needs a record, or a position as text")
    return game, {key: request[key] for key in OPTIONS if request.get(key) is not None}


def read_answer(line: bytes) -> dict[str, Any]:
    """It has a `move`. Otherwise the `ValueError` says what the bot did."""
    try:
        answer = parse_json(line)
    except RecordError:
        answer = None
    if isinstance(answer, dict) and "error" in answer:
        raise ValueError(f"answered with an error: {answer['error']!s:.300}")
    if not (isinstance(answer, dict) and isinstance(answer.get("move"), str)):
        said = brief(line.decode(errors="replace").strip())
        raise ValueError(f'answered {said}, and not a line such as {{"move": "pass"}}')
    return answer
