"""Traders and Builders: its moves and events, and who holds which goods."""

from ..._engine import codes as c
from ..._engine.names import by_code
from ..._engine.state import State
from ..parts import ON_A_SPOT
from ..position import on_segment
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


EXPANSION = Expansion(
    forms={"builder": ON_A_SPOT, "pig": ON_A_SPOT},
    words={"builder": "constructor, constructorul", "pig": "porc, porcul"},
    refusals={"no_own_follower": "that feature holds no follower of player {player}"},
    events={c.LOG_GOODS: _goods_taken, c.LOG_EXTRA_TURN: _extra_turn},
    holdings=held,
    jcz=InJCloisterZone(
        set="traders-and-builders",
        required_elements=("traders",),
        figure_elements=("builder", "pig"),
        figures={"builder": "builder", "pig": "pig"},
    ),
)
