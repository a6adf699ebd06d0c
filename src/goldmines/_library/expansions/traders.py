"""Traders and Builders: its moves and events, and who holds which goods."""

from ..._engine import arranging, hashing
from ..._engine import codes as c
from ..._engine.names import by_code
from ..._engine.state import State
from ..._tiles import TILES
from ..parts import ON_A_SPOT, word_among
from ..position import on_segment
from ..position_text.draft import Draft, InAPosition
from ..position_text.faults import Faults
from ..position_text.sections import Written, unless_zero
from ..values import Phase
from .expansion import CAUSES, Details, Expansion, InJCloisterZone

_GOODS = [by_code("TERM_")[c.TERM_WINE + good] for good in range(c.GOODS)]


def held(state: State, players: int) -> dict[str, tuple[int, ...]]:
    return {
        name: tuple([state.traders.held_by(player, good) for player in range(players)])
        for good, name in enumerate(_GOODS)
    }


def _goods_taken(state: State, term: int, segment: int) -> Details:
    return on_segment(state, segment) | {"subject": _GOODS[term - c.TERM_WINE]}


def _extra_turn(_state: State, cause: int, _: int) -> Details:
    """The builder's has no subject."""
    return {"subject": CAUSES.get(cause)}


_BUILDER = word_among({"earned": 0, "used": 1})
_FAULTS = Faults(too_many_goods="the board shows {most} of {good}, and the players hold {found}")


def _write(state: State, players: int) -> Written:
    builder = None
    if state.traders.in_extra_turn and state.phase != c.PHASE_OVER:
        builder = "used"
    elif state.traders.builder_extended and hashing.is_laid(state):
        builder = "earned"
    goods = {good: unless_zero(counts) for good, counts in held(state, players).items()}
    return goods | {"builder": builder}


def _read(draft: Draft) -> None:
    segments = [segment for tile, _ in draft.board.values() for segment in TILES[tile].segments]
    for good, name in enumerate(_GOODS):
        counts = draft.for_each_player(name, c.MAX_TILES)
        if sum(counts) > (shown := sum(name in segment.marks for segment in segments)):
            raise _FAULTS("too_many_goods", good=name, most=shown, found=sum(counts))
        for player, count in enumerate(counts):
            arranging.give_goods(draft.state, player, good, count)
    if "builder" in draft.sections:
        is_used = draft.sections.one("builder", _BUILDER) == ["used"]
        has_a_place = draft.phase != Phase.OVER if is_used else draft.laid is not None
        draft.allow_only_if("builder", has_a_place)
        draft.state.traders.in_extra_turn = is_used
        draft.state.traders.builder_extended = not is_used


_IN_A_POSITION = InAPosition(
    sections=(*_GOODS, "builder"), write=_write, read=_read, faults=_FAULTS
)


EXPANSION = Expansion(
    forms={"builder": ON_A_SPOT, "pig": ON_A_SPOT},
    words={"builder": "constructor, constructorul", "pig": "porc, porcul"},
    refusals={"no_own_follower": "that feature holds no follower of player {player}"},
    events={c.LOG_GOODS: _goods_taken, c.LOG_EXTRA_TURN: _extra_turn},
    holdings=held,
    position=(_IN_A_POSITION,),
    jcz=InJCloisterZone(
        set="traders-and-builders",
        required_elements=("traders",),
        figure_elements=("builder", "pig"),
        figures={"builder": "builder", "pig": "pig"},
    ),
)
