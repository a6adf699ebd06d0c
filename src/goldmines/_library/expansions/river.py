"""The River: its start tile, and what it refuses."""

from .expansion import Expansion, InJCloisterZone

EXPANSION = Expansion(
    refusals={
        "river_first": "the river's tiles are drawn first, and the lake last of them",
        "river_not_continued": "a river tile must continue the river",
        "river_u_turn": "the river may not bend the same way twice running",
    },
    start_tile="RI1",
    jcz=InJCloisterZone(set="river/1"),
)
