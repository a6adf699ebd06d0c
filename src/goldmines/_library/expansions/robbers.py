"""The Robbers: their moves and events, and where each waits."""

from dataclasses import replace

from ..._engine import arranging
from ..._engine import codes as c
from ..._engine.state import State
from ..parts import LARGE_NUMBER
from ..position_text.draft import Draft, InAPosition
from ..position_text.faults import Faults
from ..position_text.sections import (
    COUNT,
    COUNTS,
    MAX_POINTS,
    OWNER,
    Written,
    check_count,
    check_distinct,
    entry,
    read_entry,
    several,
    within,
)
from ..values import Phase
from . import track
from .expansion import CAUSES, Details, Expansion


def spaces(state: State, players: int) -> tuple[int | None, ...]:
    found = map(state.robbers.space_of, range(players if state.rules & c.WITH_ROBBERS else 0))
    return tuple(None if space == c.NONE else space for space in found)


def _shown(state: State, players: int) -> Details:
    return track.shown(state, players) | {"robbers": spaces(state, players)}


def _moved(_: State, cause: int, space_or_victim: int) -> Details:
    return {"subject": f"{CAUSES[cause]} {space_or_victim}"}


_SPACES = several(
    replace(
        COUNT,
        pattern="(?:home|[0-9]+)",
        read=lambda text: None if text == "home" else int(text),
        write=lambda space: "home" if space is None else str(space),
    )
)
_FROM = replace(
    COUNT,
    example="from 12",
    pattern="from [0-9]+",
    read=lambda text: int(text.removeprefix("from ")),
    write=lambda space: f"from {space}",
)
_OWED = (COUNTS, OWNER)
_PAID = (COUNTS, OWNER, _FROM)
_FAULTS = Faults(awards_differ="the awards of player {player} do not agree with the markers")


def _write(state: State, players: int) -> Written:
    out, awards = spaces(state, players), []
    for player in range(0 if state.phase == c.PHASE_OVER else players):
        if points := sorted(state.track.awards_to(player)):
            start = state.track.start_of(player)
            is_owed = start == c.NONE
            awards.append(
                entry(_OWED, (points, player)) if is_owed else entry(_PAID, (points, player, start))
            )
    return {
        "robbers": None if set(out) == {None} else _SPACES.write(out),
        "awards": " / ".join(awards) or None,
    }


def _read(draft: Draft) -> None:
    if "robbers" in draft.sections:
        (out,) = draft.sections.one("robbers", _SPACES)
        check_count("robbers", out, draft.players)
        for player, space in enumerate(out):
            if space is not None:
                arranging.set_robber(draft.state, player, _space("robbers", space))
    if draft.phase == Phase.ADVANCE and "awards" not in draft.sections:
        draft.state.track.stage = c.PAYOUT_LOOT
    else:
        _read_awards(draft)


def _space(section: str, space: int) -> int:
    return within(section, space, 0, c.TRACK_SPACES - 1)


def _read_awards(draft: Draft) -> None:
    """Until the robbing begins, all that a player is owed is awards that have moved no marker."""
    state, is_robbing = draft.state, draft.phase == Phase.ROB
    texts = draft.sections.texts("awards")
    rows = [read_entry("awards", text, _PAID if "from" in text else _OWED) for text in texts]
    check_distinct("awards", COUNT, [draft.player("awards", row[1]) for row in rows])
    within("awards", sum(len(row[0]) for row in rows), 0, c.MAX_FIGURES)
    unpaid = [0] * draft.players
    for awards, player, *start in rows:
        space = _space("awards", start[0]) if start else 0
        for points in awards:
            arranging.list_award(state, player, within("awards", points, 1, MAX_POINTS), space)
        unpaid[player] = 0 if start else sum(awards)
        if start and not _has_moved(draft, player, space + sum(awards), sum(awards)):
            raise _FAULTS("awards_differ", player=player)
    for player, points in enumerate(unpaid):
        if points != (0 if is_robbing else state.track.owed_to(player)):
            raise _FAULTS("awards_differ", player=player)
    if is_robbing:
        state.track.stage = c.PAYOUT_ROBBING


def _has_moved(draft: Draft, player: int, to: int, by: int) -> bool:
    ends = track.markers(draft.state, draft.players)[player]
    is_there = any(end >= by and (end - to) % c.TRACK_SPACES == 0 for end in ends)
    return is_there and draft.phase in (Phase.ADVANCE, Phase.ROB)


_IN_A_POSITION = InAPosition(
    sections=("robbers", "awards"),
    phases=(Phase.ROBBER, Phase.ROB),
    write=_write,
    read=_read,
    faults=_FAULTS,
)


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
    position=(track.IN_A_POSITION, _IN_A_POSITION),
)
