"""A feature's chance of being finished with the tiles left."""

from ..._engine import reading
from ..._library.cells import key_of
from ..._library.game import Game
from ..._library.values import Cell, Feature
from ..._tiles import SPOTS
from ...bots._search.finisher import Finisher
from ..effort import DEALS


def is_unfinished(feature: Feature) -> bool:
    return feature.kind != "field" and not feature.complete


def builders_of(position: Game, feature: Feature) -> tuple[int, ...]:
    """Those whose draws count: its owners, or else the player whose turn it is."""
    return feature.owners or (position.turn_player,)


def finishing_chance(position: Game, feature: Feature) -> float:
    """That its builders draw tiles that finish it, if nobody else helps or hinders.

    It is for an unfinished feature, and owes nothing to the deck's order.
    """
    cell, spot = feature.spots[0]
    state = position._state
    segment = reading.segment_at(state, reading.tile_at(state, key_of(cell)), SPOTS.index(spot))
    builders = sum(1 << player for player in builders_of(position, feature))
    return Finisher(state, segment, builders).chance(DEALS)


def dead_ends(position: Game, feature: Feature) -> tuple[Cell, ...]:
    """The cells that it needs, and that no undrawn tile fits."""
    reachable = position.open_cells  # A block's corner may touch no tile yet.
    return tuple(
        cell for cell in feature.open_cells if cell in reachable and not position.fits(cell)
    )
