"""Mage and Witch: their moves and events, and where the two stand."""

from ..._engine import arranging
from ..._engine import codes as c
from ..._engine.state import State
from ..parts import AT_CELL, SPOT, word_among
from ..position import on_segment, spot_of
from ..position_text.draft import Draft, InAPosition
from ..position_text.faults import Faults, fault
from ..position_text.sections import Written, entry
from ..values import Cell, Phase
from .expansion import CAUSES, Details, Expansion, InJCloisterZone, Piece

_PIECES = {"mage": c.MAGE, "witch": c.WITCH}


def place_of(state: State, name: str) -> tuple[Cell, str] | None:
    segment = state.magic.segment_of(_PIECES[name])
    return None if segment == c.NONE else spot_of(state, segment)


def _pieces(state: State) -> list[Piece]:
    return [(name, *place, 1) for name in _PIECES if (place := place_of(state, name))]


def _moved(state: State, cause: int, segment: int) -> Details:
    return on_segment(state, segment) | {"subject": CAUSES[cause]}


_A_PLACE = (SPOT, AT_CELL)
_FAULTS = Faults(magic_together="the mage and the witch stand on one feature, at {x},{y}")


def _write(state: State, _: int) -> Written:
    places = {name: entry(_A_PLACE, (spot, cell)) for name, cell, spot, _ in _pieces(state)}
    is_parting = state.phase == c.PHASE_MAGIC and state.step > c.STEP_FIGURE
    return places | {"parting": "" if is_parting else None}


def _read(draft: Draft) -> None:
    draft.allow_only_in("parting", Phase.MAGIC)
    for name, piece in _PIECES.items():
        if name in draft.sections:
            spot, cell = draft.sections.one(name, *_A_PLACE)
            if not arranging.set_magic(draft.state, piece, draft.segment_on(name, cell, spot)):
                raise fault("wrong_feature", cell, figure=name, spot=spot)
    is_to_be_parted = draft.phase in (Phase.GOLD, Phase.MAGIC, Phase.FERRY, Phase.OVER)
    if arranging.is_magic_together(draft.state) and not is_to_be_parted:
        raise _FAULTS("magic_together", cell)


_IN_A_POSITION = InAPosition(
    sections=(*_PIECES, "parting"), phases=(Phase.MAGIC,), write=_write, read=_read, faults=_FAULTS
)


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
    position=(_IN_A_POSITION,),
    jcz=InJCloisterZone(
        set="mage-and-witch", required_elements=("mage", "witch"), elements_need_set=True
    ),
)
