"""The Abbot: its moves. JCloisterZone has it as the second edition of every set."""

from ..._engine.state import State
from ..parts import BARE, ON_A_SPOT
from ..position import figures
from .expansion import Details, Expansion, InJCloisterZone


def _where_he_stands(state: State, player: int) -> Details:
    (abbot,) = [f for f in figures(state) if f.kind == "abbot" and f.player == player]
    return {"cell": abbot.cell, "spot": abbot.spot}


EXPANSION = Expansion(
    forms={"abbot": ON_A_SPOT, "recall": BARE},
    words={
        "abbot": "abate, abatele",
        "recall": "recall abbot, abbot recalled, retrage, retrage abatele, abatele retras",
    },
    refusals={"no_abbot_out": "player {player} has no abbot on the board"},
    unwritten={"recall": _where_he_stands},
    jcz=InJCloisterZone(required_elements=("abbot", "garden"), figures={"abbot": "abbot"}),
)
