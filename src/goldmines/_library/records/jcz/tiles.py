"""JCloisterZone's ids of the tiles."""

from pathlib import Path

from ...errors import brief
from ..fields import damaged

_LINES = Path(__file__).with_name("tile_ids.txt").read_text(encoding="utf-8").splitlines()
THEIR_ID = dict(line.split() for line in _LINES if not line.startswith("#"))
_OUR_ID = {theirs: ours for ours, theirs in THEIR_ID.items()}


def our_id(theirs: object) -> str:
    if not isinstance(theirs, str) or theirs not in _OUR_ID:
        raise damaged(f"there is no tile {brief(theirs)}")
    return _OUR_ID[theirs]
