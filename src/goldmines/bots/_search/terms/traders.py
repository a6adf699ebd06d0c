"""Traders and Builders: a lead in goods is worth a share of the points that it may win."""

from ...._engine import codes as c
from ...._engine.expansions import traders
from ...._engine.state import State
from .. import codes as t
from ..estimate import Estimate


def weigh_holdings(estimate: Estimate, state: State) -> None:
    for good in range(c.GOODS):
        for player in range(state.base.players):
            own = state.traders.held_by(player, good)
            lead = own
            for rival in range(state.base.players):
                if rival != player:
                    lead = min(lead, own - state.traders.held_by(rival, good))
            if own and lead >= 0:
                estimate.add(player, t.GOODS_LEAD + min(lead, 2), traders.POINTS_FOR_MOST_GOODS)


def may_earn_another_turn(state: State) -> bool:
    return state.traders.builder_extended and not state.traders.in_extra_turn
