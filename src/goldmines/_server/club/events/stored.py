"""An event as the JSON text that the database holds, and back."""

import json

from goldmines._tables.json_text import Json, json_text

from .model import Entrant, Event, Pairing, Result

VERSION = 1


def to_text(event: Event) -> str:
    rounds = [
        [_flat(one) | {"result": one.result and _flat(one.result)} for one in pairings]
        for pairings in event.rounds
    ]
    parts = {"entrants": [_flat(entrant) for entrant in event.entrants], "rounds": rounds}
    return json_text({"version": VERSION, **_flat(event), **parts})


def from_text(text: str) -> Event:
    """Raises `KeyError`, `TypeError` or `ValueError` for a damaged one."""
    content = dict(json.loads(text))
    if (version := content.pop("version")) != VERSION:
        raise ValueError(f"its format ({version}) is not this release's")
    content["entrants"] = tuple(Entrant(**entrant) for entrant in content["entrants"])
    content["rounds"] = tuple(tuple(map(_pairing, pairings)) for pairings in content["rounds"])
    return Event(**content)


def _pairing(content: Json) -> Pairing:
    given = content["result"]
    result = given and Result(tuple(given["scores"]), tuple(given["forfeits"]), given["sender"])
    return Pairing(tuple(content["players"]), result, content["game"], content["instead_of"])


def _flat(part: Event | Entrant | Pairing | Result) -> Json:
    """`dataclasses.asdict` is several times as slow, and every result pays."""
    return {name: getattr(part, name) for name in part.__slots__}
