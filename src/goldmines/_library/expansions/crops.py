"""Crop Circles: their moves, and the event of the choice. An addition is a figure's move."""

from ..._engine import codes as c
from ..._engine import reading
from ..._engine.expansions.crops import circle_on
from ..._engine.names import by_code, by_word
from ..._engine.state import State
from ..parts import ON_A_FOLLOWER, word_among
from ..position import tile_cell
from ..position_text.draft import InAPosition
from ..values import Phase
from .expansion import Details, Expansion, InJCloisterZone

_CHOICES = by_code("CROP_")
_KINDS = by_code("KIND_")


def _chosen(state: State, choice: int, tile: int) -> Details:
    return {"subject": _CHOICES[choice], "cells": (tile_cell(state, tile),)}


def _shown(state: State, _: int) -> Details:
    """While a circle is dealt with, its cell and the kind of feature that it is for."""
    if state.phase not in (c.PHASE_CROP, c.PHASE_ADD, c.PHASE_REMOVE):
        return {"circle": None}
    cell = tile_cell(state, reading.tile_count(state) - 1)
    return {"circle": {"cell": cell, "feature": _KINDS[circle_on(state.tile)]}}


EXPANSION = Expansion(
    forms={"crop": [(word_among(by_word("CROP_")),)], "remove": ON_A_FOLLOWER},
    words={
        "crop": "crops, circle, crop circle, cerc, cercul, cerc lan, cercul lan",
        "crop add": "adds, all add, adaugă, toți adaugă, adăugare",
        "crop remove": "removes, all remove, scoate, retrage, retrag, toți retrag",
        "remove": "removes, removed, take back, takes back, scoate, ia înapoi,"
        " retrage supus, retrage supusul, retrage cavalerul, retrage țăranul",
    },
    refusals={
        "other_circle": "this crop circle is for another kind of feature",
        "cannot_be_added": "a crop circle adds only a follower or the big follower",
        "nobody_to_join": "no follower of player {player} stands on {spot} at {x},{y}",
    },
    events={c.LOG_CROP: _chosen},
    extras=_shown,
    position=(InAPosition(phases=(Phase.CROP, Phase.ADD, Phase.REMOVE)),),
    jcz=InJCloisterZone(
        set="corn-circles/2",
        has_editions=False,
        other_editions=("corn-circles/1",),
        ignored_elements=("corn-circle",),
        elements_need_set=True,
    ),
)
