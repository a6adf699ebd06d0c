"""The Robbers' block of the layout."""

from typing import Any

from ...._engine import codes as c
from ...._engine.expansions.robbers import loot_of
from ...._engine.moves import target_of
from ...._engine.payout import markers_each
from ...._engine.state import State
from .. import codes as t
from ..describer import Describer, Table
from ..starts import Starts
from . import track

ROBBERY = ("robber", "rob", "loot")
PUTTING, ROBBING, LOOT = range(len(ROBBERY))
ROBBERS = ("out", "space")
OUT, SPACE, WIDTH_OF_ROBBER = range(len(ROBBERS) + 1)
SPACES = ("own_markers", "rival_markers", "own_robber", "rival_robbers")
MARKERS_THERE, ROBBERS_THERE, WIDTH_OF_SPACE = range(0, len(SPACES) + 1, 2)
AWARDS = ("points", "player", "moved", "space")
POINTS, PLAYER, MOVED, SET_OFF, WIDTH_OF_AWARD = range(len(AWARDS) + 1)
FOLLOWERS_A_PLAYER = 9  # Each can bring one award to a payout, and the fairy one more.


def tables(players: int, _tile_rows: int, _feature: tuple[str, ...]) -> dict[str, Table]:
    return {
        "track": track.table(players),
        "robbery": (1, ROBBERY, 0),
        "robbers": (players, ROBBERS, 0),
        "spaces": (c.TRACK_SPACES, SPACES, 1),
        "awards": (players * FOLLOWERS_A_PLAYER + 1, AWARDS, 1),
    }


def number(state: State, move: int, starts: Starts) -> int:
    if state.phase == c.PHASE_ROBBER:
        return starts.action[t.TABLE_SPACES] + target_of(move)
    for award in range(state.track.award_count):
        if loot_of(state.track.award[award]) == target_of(move) and state.robbers.can_rob(
            state.track, state.decider, award
        ):
            return starts.action[t.TABLE_AWARDS] + award
    return c.NONE


def write(state: State, describer: Describer, starts: Starts, out: Any) -> None:
    for player in range(state.base.players):
        write_player(state, player, describer, starts, out)
    if state.phase != c.PHASE_OVER:
        at = starts.column[t.TABLE_ROBBERY]
        out[at + PUTTING] = state.phase == c.PHASE_ROBBER
        out[at + ROBBING] = state.phase == c.PHASE_ROB
        out[at + LOOT] = state.track.stage == c.PAYOUT_LOOT
        write_awards(state, describer, starts.column[t.TABLE_AWARDS], out)


def write_player(state: State, player: int, describer: Describer, starts: Starts, out: Any) -> None:
    spaces = starts.column[t.TABLE_SPACES] + (player != describer.observer)
    for marker in range(markers_each(state)):
        out[spaces + state.track.space_of(player, marker) * WIDTH_OF_SPACE + MARKERS_THERE] += 1
    space = state.robbers.space_of(player)
    if space != c.NONE:
        out[spaces + space * WIDTH_OF_SPACE + ROBBERS_THERE] += 1
        at = starts.column[t.TABLE_ROBBERS] + describer.seat[player] * WIDTH_OF_ROBBER
        out[at + OUT] = 1
        out[at + SPACE] = space


def write_awards(state: State, describer: Describer, first: int, out: Any) -> None:
    for award in range(state.track.award_count):
        at, player = first + award * WIDTH_OF_AWARD, state.track.awarded_to[award]
        out[at + POINTS] = state.track.award[award]
        out[at + PLAYER] = describer.seat[player]
        if state.track.stage != c.PAYOUT_AWARDS or not state.track.owed_to(player):
            out[at + MOVED] = 1
            out[at + SET_OFF] = state.track.set_off[player]
