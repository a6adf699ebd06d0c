"""Inns and Cathedrals: the big follower's move."""

from ..parts import ON_A_SPOT
from .expansion import Expansion, InJCloisterZone

EXPANSION = Expansion(
    forms={"big": ON_A_SPOT},
    words={
        "big": "big follower, big meeple, large follower, large meeple, big one,"
        " supus mare, supusul mare, cel mare"
    },
    jcz=InJCloisterZone(
        set="inns-and-cathedrals",
        required_elements=("inn", "cathedral"),
        figure_elements=("big-follower",),
        figures={"big": "big"},
    ),
)
