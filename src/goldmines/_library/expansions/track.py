"""The score track, which The Robbers and The Messengers share."""

from ..._engine import arranging
from ..._engine import codes as c
from ..._engine.state import State
from ..position_text.draft import Draft, InAPosition
from ..position_text.faults import Faults
from ..position_text.sections import COUNTS, Written, check_count, entries
from ..values import Phase
from .expansion import Details

MARKERS = {"marker": c.MARKER, "messenger": c.MESSENGER}

# A recalled abbot scores before the ferries and the dragon, and is paid with the rest.
_WITH_POINTS_OWED = (Phase.FERRY, Phase.DRAGON, Phase.TAKE, Phase.ADVANCE, Phase.ROB)
_FAULTS = Faults(
    markers_differ="the markers of player {player} show {found} points, and the score is {score}"
)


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


def _write(state: State, players: int) -> Written:
    return {"markers": entries((COUNTS,), [(each,) for each in markers(state, players)])}


def _read(draft: Draft) -> None:
    """What the markers lack of a score is owed. Left out, the whole score is on the first."""
    state = draft.state
    if "markers" not in draft.sections:
        for player, score in enumerate(draft.scores):
            arranging.set_marker(state, player, c.MARKER, score)
        return
    rows = draft.sections.each("markers", COUNTS)
    check_count("markers", rows, draft.players)
    may_owe = draft.is_parting or draft.phase in _WITH_POINTS_OWED
    for player, ((points,), score) in enumerate(zip(rows, draft.scores, strict=True)):
        check_count("markers", points, c.MARKERS if state.rules & c.WITH_MESSENGERS else 1)
        owed = score - sum(points)
        if owed < 0 or (owed and not may_owe and draft.phase != Phase.OVER):
            raise _FAULTS("markers_differ", player=player, found=sum(points), score=score)
        for marker, count in enumerate(points):
            arranging.set_marker(state, player, marker, count)
        if owed and may_owe:
            arranging.owe(state, player, owed)
            state.track.stage = c.PAYOUT_AWARDS


IN_A_POSITION = InAPosition(sections=("markers",), write=_write, read=_read, faults=_FAULTS)
