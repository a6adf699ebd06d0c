"""The Robbers: their moves and events, and where each waits."""

from ..._engine import codes as c
from ..._engine.state import State
from ..parts import LARGE_NUMBER
from . import track
from .expansion import CAUSES, Details, Expansion


def spaces(state: State, players: int) -> tuple[int | None, ...]:
    found = map(state.robbers.space_of, range(players if state.rules & c.WITH_ROBBERS else 0))
    return tuple(None if space == c.NONE else space for space in found)


def _shown(state: State, players: int) -> Details:
    return track.shown(state, players) | {"robbers": spaces(state, players)}


def _moved(_: State, cause: int, space_or_victim: int) -> Details:
    return {"subject": f"{CAUSES[cause]} {space_or_victim}"}


EXPANSION = Expansion(
    forms={"robber": [(LARGE_NUMBER,)], "rob": [(LARGE_NUMBER,)]},
    words={
        "robber": "robber, hoț, hoțul",
        "pass robber": "no robber, fără hoț",
        "rob": "robs, steal, steals, loot, fură, pradă, prada",
    },
    refusals={
        "robber_there": "the robber of player {player} is on that space already",
        "no_marker_there": "a robber goes on a space that holds another player's marker",
        "no_such_loot": "that is not half of an award that this robber can take",
    },
    events={c.LOG_ROBBER: _moved, c.LOG_ADVANCE: track.advanced},
    categories=("robber",),
    extras=_shown,
)
