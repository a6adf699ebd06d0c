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


def events(state: State, current_turn: int, skip: int = 0) -> tuple[Event, ...]:
    """All but the first `skip`, which are never built."""
    found = []
    turn, final = 0, False
    terms: list[Term] = []
    for entry, player, what, where in reading.log(state):
        turn += entry == c.LOG_TILE
        if entry == c.LOG_TERM:  # Its three numbers are a name, a count and the points for each.
            if not skip:
                terms.append(Term(name=_TERMS[player], count=what, each=where))
        elif entry == c.LOG_END:
            final = True
        elif skip:
            skip -= 1
        else:
            # A discard belongs to the turn to come, or to the last one if none follows.
            event_turn = min(turn + 1, current_turn) if entry == c.LOG_DISCARD else turn
            found.append(
                Event(
                    kind=_KINDS[entry],
                    turn=event_turn,
                    player=None if player == c.NONE else player,
                    final=final,
                    **_details(state, entry, what, where, turn, tuple(terms)),
                )
            )
            terms.clear()
    return tuple(found)


def _details(
    state: State, entry: int, what: int, where: int, turn: int, terms: tuple[Term, ...]
) -> dict[str, Any]:
    match entry:
        case c.LOG_TILE:
            return {"subject": TILE_IDS[what], "cells": (position.tile_cell(state, where),)}
        case c.LOG_DISCARD:
            return {"subject": TILE_IDS[what]}
        case c.LOG_FIGURE | c.LOG_RETURN:
            return position.on_segment(state, where) | {"subject": FIGURE_KINDS[what]}
        case c.LOG_SCORE:
            total = {"terms": terms, "points": sum(term.points for term in terms)}
            if where == c.NONE:
                return total | {"subject": _CATEGORIES[what]}
            return total | _scored_feature(state, where, turn)
    return _READERS[entry](state, what, where)


def _scored_feature(state: State, feature: int, turn: int) -> dict[str, Any]:
    # Tile n is laid in turn n, and the block of a recalled abbot may have grown since.
    tiles = features.tiles_of(state, feature)
    return {
        "subject": features.kind_of(state, feature),
        "cells": tuple(cell for cell, tile in tiles.items() if tile <= turn),
        "spot": position.spot_of(state, feature),
    }
