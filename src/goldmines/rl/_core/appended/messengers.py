"""The Messengers' block of the layout."""

from typing import Any

from ...._engine import codes as c
from ...._engine.moves import action_of, detail_of
from ...._engine.payout import appraise_message
from ...._engine.state import State
from .. import codes as t
from ..describer import Table
from ..starts import Starts
from . import posts, track

MESSAGE = ("advance", "reveal", "message", "reading", "worth", "extra_turns", "moved")
ADVANCING, REVEALING, ANSWERING, READING, WORTH, EXTRA_TURNS, MOVED = range(len(MESSAGE))
ACT, SEAL, ACTIONS = range(c.MARKERS, c.MARKERS + 3)  # After one to advance each marker.


def tables(players: int, _: int, feature: tuple[str, ...]) -> dict[str, Table]:
    return {
        "track": track.table(players),
        "message": (1, MESSAGE, ACTIONS),
        "pile": (c.MESSAGES, ("message",), 0),
        **posts.tables(players, feature),
    }


def number(move: int, starts: Starts) -> int:
    if action_of(move) == c.DO_ADVANCE:
        return starts.action[t.TABLE_MESSAGE] + detail_of(move)
    return starts.action[t.TABLE_MESSAGE] + (ACT if action_of(move) == c.DO_ACT else SEAL)


def write(state: State, starts: Starts, out: Any) -> None:
    at = starts.column[t.TABLE_MESSAGE]
    out[at + ADVANCING] = state.phase == c.PHASE_ADVANCE
    out[at + REVEALING] = state.phase == c.PHASE_REVEAL
    if state.phase != c.PHASE_OVER:
        out[at + EXTRA_TURNS] = state.messages.extra_turns
        out[at + MOVED] = state.track.moved
    in_hand = 0
    if state.phase == c.PHASE_MESSAGE:
        in_hand = 1
        appraise_message(state)
        out[at + ANSWERING] = 1
        out[at + READING] = state.messages.on_top() + 1
        out[at + WORTH] = state.census.total.points
    for row in range(c.MESSAGES - in_hand):
        place = (state.messages.top + in_hand + row) % c.MESSAGES
        if place < state.messages.seen:
            out[starts.column[t.TABLE_PILE] + row] = state.messages.message_at(place) + 1
