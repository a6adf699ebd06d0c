"""Mage and Witch: their moves and events, and where the two stand."""

from ..._engine import codes as c
from ..._engine.state import State
from ..parts import AT_CELL, SPOT, word_among
from ..position import on_segment, spot_of
from ..values import Cell
from .expansion import CAUSES, Details, Expansion, InJCloisterZone, Piece

_PIECES = {"mage": c.MAGE, "witch": c.WITCH}


def place_of(state: State, name: str) -> tuple[Cell, str] | None:
    segment = state.magic.segment_of(_PIECES[name])
    return None if segment == c.NONE else spot_of(state, segment)


def _pieces(state: State) -> list[Piece]:
    return [(name, *place, 1) for name in _PIECES if (place := place_of(state, name))]


def _moved(state: State, cause: int, segment: int) -> Details:
    return on_segment(state, segment) | {"subject": CAUSES[cause]}


EXPANSION = Expansion(
    forms={
        "mage": [(SPOT, AT_CELL)],
        "witch": [(SPOT, AT_CELL)],
        "dismiss": [(word_among(_PIECES),)],
    },
    words={
        "mage": "magician, wizard, magicianul, vrăjitor, vrăjitorul",
        "witch": "vrăjitoare, vrăjitoarea",
        "dismiss": "dismisses, take off, alungă",
        "dismiss mage": "magician, wizard, magicianul, vrăjitor, vrăjitorul",
        "dismiss witch": "vrăjitoare, vrăjitoarea",
    },
    refusals={
        "magic_there": "the mage or the witch stands on that feature already",
        "magic_has_a_place": "neither leaves the board while a road or city can take one",
        "not_on_board": "that piece is not on the board",
    },
    events={c.LOG_MAGE: _moved, c.LOG_WITCH: _moved},
    unwritten={"mage": lambda *_: {"piece": "mage"}, "witch": lambda *_: {"piece": "witch"}},
    pieces=_pieces,
    jcz=InJCloisterZone(
        set="mage-and-witch", required_elements=("mage", "witch"), elements_need_set=True
    ),
)
