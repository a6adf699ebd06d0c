"""The Abbot: its moves. JCloisterZone has it as the second edition of every set."""

from ..parts import BARE, ON_A_SPOT
from .expansion import Expansion, InJCloisterZone

EXPANSION = Expansion(
    forms={"abbot": ON_A_SPOT, "recall": BARE},
    refusals={"no_abbot_out": "player {player} has no abbot on the board"},
    jcz=InJCloisterZone(required_elements=("abbot", "garden"), figures={"abbot": "abbot"}),
)
