"""JCloisterZone's names for the tiles and their half-edges."""

from pathlib import Path

from ...._tiles import HALF_EDGES
from ...errors import brief
from .refusals import damaged

_LINES = Path(__file__).with_name("tile_ids.txt").read_text(encoding="utf-8").splitlines()
THEIR_ID = dict(line.split() for line in _LINES if not line.startswith("#"))
_OUR_ID = {theirs: ours for ours, theirs in THEIR_ID.items()}

OUR_HALF_EDGE = dict(zip(("NL", "NR", "EL", "ER", "SL", "SR", "WL", "WR"), HALF_EDGES, strict=True))


def our_id(theirs: object) -> str:
    if not isinstance(theirs, str) or theirs not in _OUR_ID:
        raise damaged("unknown_tile_id", tile=brief(theirs))
    return _OUR_ID[theirs]
