"""Turns the engine's log into events."""

from typing import Any

from .._engine import codes as c
from .._engine import names, reading
from .._engine.shapes import TILE_IDS
from .._engine.state import State
from . import features, position
from .expansions import ALL
from .parts import FIGURE_KINDS
from .values import Event, Term

_KINDS = names.by_code("LOG_")
_TERMS = names.by_code("TERM_")
_CATEGORIES = names.by_code("FOR_")
_READERS = {entry: read for expansion in ALL.values() for entry, read in expansion.events.items()}


def events(state: State, turn: int, current_turn: int, skip: int = 0) -> tuple[Event, ...]:
    """All but the first `skip`, which are never built. The log begins after `turn` tiles."""
    found = []
    final, is_ahead = False, False
    terms: list[Term] = []
    parts: set[int] = set()
    for entry, player, what, where in reading.log(state):
        turn += entry == c.LOG_TILE
        is_ahead &= entry not in (c.LOG_TILE, c.LOG_END)
        if entry == c.LOG_TERM:  # Its three numbers are a name, a count and the points for each.
            if not skip:
                terms.append(Term(name=_TERMS[player], count=what, each=where))
        elif entry == c.LOG_END:
            final = True
        elif entry == c.LOG_TURN:
            is_ahead = True
        elif entry == c.LOG_PART:
            if not skip:
                parts.add(where)
        elif skip:
            skip -= 1
        else:
            # What precedes a tile belongs to the turn to come, or to the last if none follows.
            is_early = is_ahead or entry == c.LOG_DISCARD
            event_turn = min(turn + 1, current_turn) if is_early else turn
            found.append(
                Event(
                    kind=_KINDS[entry],
                    turn=event_turn,
                    player=None if player == c.NONE else player,
                    final=final,
                    **_details(state, entry, what, where, turn, tuple(terms), parts),
                )
            )
            terms.clear()
            parts.clear()
    return tuple(found)


def _details(
    state: State,
    entry: int,
    what: int,
    where: int,
    turn: int,
    terms: tuple[Term, ...],
    parts: set[int],
) -> dict[str, Any]:
    match entry:
        case c.LOG_TILE:
            return {"subject": TILE_IDS[what], "cells": (position.tile_cell(state, where),)}
        case c.LOG_DISCARD:
            return {"subject": TILE_IDS[what]}
        case c.LOG_FIGURE | c.LOG_RETURN:
            return position.on_segment(state, where) | {"subject": FIGURE_KINDS[what]}
        case c.LOG_SCORE:
            total: dict[str, Any] = {"terms": terms, "points": sum(term.points for term in terms)}
            if what == c.FOR_FAIRY:
                total |= position.on_segment(state, where)
            elif where != c.NONE:
                total |= _scored_feature(state, where, turn, parts)
            is_for_a_feature = what <= c.FOR_FIELD
            return total if is_for_a_feature else total | {"subject": _CATEGORIES[what]}
    return _READERS[entry](state, what, where)


def _scored_feature(state: State, feature: int, turn: int, parts: set[int]) -> dict[str, Any]:
    """`parts` are its tiles when it scored, if the log has them."""
    if parts:
        cells = sorted(position.tile_cell(state, tile) for tile in parts)
    else:  # Tile n is laid in turn n, and the block of a recalled abbot may have grown since.
        cells = [cell for cell, tile in features.tiles_of(state, feature).items() if tile <= turn]
    return {
        "subject": features.kind_of(state, feature),
        "cells": tuple(cells),
        "spot": position.spot_of(state, feature),
    }
