"""The score track, which The Robbers and The Messengers share."""

from ..._engine import codes as c
from ..._engine.state import State
from .expansion import Details

MARKERS = {"marker": c.MARKER, "messenger": c.MESSENGER}


def markers(state: State, players: int) -> tuple[tuple[int, ...], ...]:
    if not state.rules & c.ON_TRACK:
        return ()
    each = range(c.MARKERS if state.rules & c.WITH_MESSENGERS else 1)
    return tuple(tuple(state.track.points_on(p, marker) for marker in each) for p in range(players))


def shown(state: State, players: int) -> Details:
    """`owed` is how far a marker of each player has yet to move in this turn."""
    is_over = state.phase == c.PHASE_OVER
    owed = [0 if is_over else state.track.owed_to(player) for player in range(players)]
    return {"track": {"spaces": c.TRACK_SPACES, "markers": markers(state, players), "owed": owed}}


def advanced(_: State, marker_and_start: int, end: int) -> Details:
    start, marker = divmod(marker_and_start, c.MARKERS)
    return {"subject": f"{list(MARKERS)[marker]} {start} {end}"}
