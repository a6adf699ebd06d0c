"""The River: its start tile, and what it refuses."""

from ..position_text.draft import InAPosition
from ..position_text.faults import Faults
from .expansion import Expansion, InJCloisterZone

FAULTS = Faults(
    river_not_continued="the river tile at {x},{y} does not continue the river",
    river_u_turn="the river bends the same way twice running at {x},{y}",
)


EXPANSION = Expansion(
    refusals={
        "river_first": "the river's tiles are drawn first, and the lake last of them",
        "river_not_continued": "a river tile must continue the river",
        "river_u_turn": "the river may not bend the same way twice running",
    },
    start_tile="RI1",
    position=(InAPosition(faults=FAULTS),),
    jcz=InJCloisterZone(set="river/1"),
)
