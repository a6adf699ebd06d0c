"""The score track's table, which The Robbers and The Messengers share."""

from typing import Any

from ...._engine import codes as c
from ...._engine.state import State
from .. import codes as t
from ..describer import Describer, Table
from ..starts import Starts

TRACK = ("marker", "messenger", "owed")
MARKER, MESSENGER, OWED, WIDTH_OF_TRACK = range(len(TRACK) + 1)


def table(players: int) -> Table:
    return players, TRACK, 0


def write(state: State, describer: Describer, starts: Starts, out: Any) -> None:
    for player in range(state.base.players):
        at = starts.column[t.TABLE_TRACK] + describer.seat[player] * WIDTH_OF_TRACK
        out[at + MARKER] = state.track.space_of(player, c.MARKER)
        out[at + MESSENGER] = state.track.space_of(player, c.MESSENGER)
        if state.phase != c.PHASE_OVER:  # Final scoring moves no marker.
            out[at + OWED] = state.track.owed_to(player)
