"""The Princess and the Dragon: what the dragon and the princess threaten, and the fairy's pay."""

from ...._engine import codes as c
from ...._engine import followers, keys
from ...._engine.base_game import BaseGame
from ...._engine.features import tile_of
from ...._engine.state import State
from .. import codes as t
from ..bag import Bag
from ..estimate import Estimate
from ..stakes import Stakes


def distance(base: BaseGame, segment: int) -> int:
    """The fewest steps in which the dragon could come, were there tiles all the way."""
    if base.barred_tile == c.NONE:
        return c.MAX_TILES
    lair, key = base.board.key_of_tile(base.barred_tile), followers.key_of(base, segment)
    return abs(keys.x_of(key) - keys.x_of(lair)) + abs(keys.y_of(key) - keys.y_of(lair))


def weigh(estimate: Estimate, state: State, stakes: Stakes, bag: Bag) -> None:
    dragons = bag.showing(c.MARK_DRAGON)
    walks_next = dragons / (dragons + bag.showing(c.MARK_VOLCANO) + 0.5)
    for figure in range(state.base.figures.count):
        player, segment = state.base.figures.player[figure], state.base.figures.segment[figure]
        ground, loss = state.base.features.kind[segment], stakes.loss(state.base, figure)
        if ground == c.KIND_CITY:
            estimate.add(player, t.PRINCESS, loss * bag.pressure(c.MARK_PRINCESS))
        if tile_of(segment) != state.fairy.tile:
            term = t.UNGUARDED + (ground == c.KIND_FIELD)
            estimate.add(player, term, loss * dragons / (dragons + 6.0))
            steps = distance(state.base, segment)
            if steps <= c.DRAGON_STEPS:
                term = t.DRAGON_NEAR + min(max(steps - 1, 0), t.DISTANCES - 1)
                estimate.add(player, term, loss * walks_next)
                estimate.add(player, t.DRAGON_NEAR_FIGURE, walks_next / max(steps, 1))
    if state.fairy.player != c.NONE:
        weigh_fairy(estimate, state, stakes)


def weigh_fairy(estimate: Estimate, state: State, stakes: Stakes) -> None:
    """Whoever is to move has had her point already, but may keep her."""
    player = state.fairy.player
    estimate.add_points(player, c.FAIRY_POINTS_A_FEATURE)
    estimate.add(player, t.FAIRY + (player == state.base.player), 1)
    estimate.add(player, t.FAIRY_SOON, stakes.soon[state.base.features.root[state.fairy.segment]])
