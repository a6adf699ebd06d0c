"""The evaluator's estimate of a position, as things that a player can point at."""

from dataclasses import dataclass

from ..._library.game import Game
from ..._library.position import spot_of
from ..._library.values import Feature
from ...bots._search import insight
from ...bots._search.evaluator import Evaluator
from . import expansions

Worths = list[float]


@dataclass(frozen=True, slots=True)
class Itemised:
    """What each thing is worth to each player."""

    features: dict[Feature, Worths]
    """Those that are held."""
    holdings: Worths
    """Figures in hand, and whatever else is held."""
    tempo: float
    """Being the next to move."""


def estimated(evaluator: Evaluator, position: Game) -> Itemised:
    features, _, holdings, tempo = insight.itemise(evaluator, position._state)
    held = {root: position.feature_at(*spot_of(position._state, root)) for root in features}
    return Itemised(
        {held[root]: worths for root, worths in features.items()},
        holdings,
        tempo,
    )


def as_they_stand(position: Game) -> Itemised:
    """For the last turn, after which nothing is left to estimate."""
    held = (position.feature_at(figure.cell, figure.spot) for figure in position.figures)
    return Itemised(
        {feature: [float(points) for points in feature.awards] for feature in held},
        [
            sum(each.final_points(position, player) for each in expansions.ALL)
            for player in range(position.players)
        ],
        0,
    )
