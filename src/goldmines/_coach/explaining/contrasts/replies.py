"""What the played turn leaves for the next player to do, where, and with how many tiles.

It is told only if that player's best-looking turns do it, and gain by it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...._library.game import Game
from ...._library.values import Cell, Feature, Phase
from ...judging.analyst import lead
from ...positions import after
from ..facts import Fact
from .comparison import Comparison, Contrast
from .horizon import Horizon, fitting_at, is_near, place_of

_FEW_TILES = 3
_WORTH_COUNTING = 0.2  # In points.


class _Reply(NamedTuple):
    kind: str
    cell: Cell
    feature: Feature


def contrasts(comparison: Comparison) -> Iterator[Contrast]:
    (better, worse), mover = comparison.sides, comparison.mover
    rival = worse.position.turn_player
    if rival == mover or better.position.turn_player != rival:
        return
    instead = {tile: cost for tile, cost, _ in _costs(comparison, better)}
    gains: dict[_Reply, float] = defaultdict(float)
    for tile, cost, outcome in _costs(comparison, worse):
        for reply in _replies(worse, outcome, mover):
            gains[reply] += (cost - instead.get(tile, 0)) * worse.left[tile] / worse.size
    told = set[object]()
    for reply, worth in sorted(gains.items(), key=lambda each: -each[1]):
        kind, cell, feature = reply
        if worth < _WORTH_COUNTING or told & {cell, feature}:
            continue
        if (tiles := _tiles(worse, reply)) > _else(comparison, reply):
            told |= {cell, feature}
            players = (rival, None) if kind == "reply_claims" else (mover, rival)
            fact = Fact(
                kind,
                players[0],
                feature.kind,
                other=players[1],
                count=tiles,
                cell=cell,
                cells=(*feature.cells, cell),
            )
            yield comparison.told(("reply", feature), worth, worse, fact)


def _costs(comparison: Comparison, side: Horizon) -> Iterator[tuple[str, float, Game]]:
    """What the next turn takes off the mover's lead, for each tile."""
    analyst, mover = comparison.analyst.without_network(), comparison.mover
    now = lead(side.position, analyst.worths(side.position), mover)
    for draw in analyst.draws(side.position):
        yield (
            draw.tile,
            now - lead(side.position, analyst.worths(draw.outcome), mover),
            draw.outcome,
        )


def _replies(side: Horizon, outcome: Game, mover: int) -> Iterator[_Reply]:
    """What a turn of the next player's does."""
    position = side.position
    laid, *events = outcome._events_after(side.event_count)
    cell, own = laid.cells[0], [each for each in side.held if each.owners == (mover,)]
    for event in events:
        if event.kind == "figure" and event.spot and event.spot[0] == cell:
            claimed = outcome.feature_at(*event.spot)
            parts = dict.fromkeys(position.feature_at(*p) for p in claimed.spots if p[0] != cell)
            if parts and (largest := max(parts, key=lambda part: part.points)).points:
                yield _Reply("reply_claims", cell, largest)
            for feature in own:
                if is_near(outcome, claimed, feature):
                    yield _Reply("reply_nears", cell, feature)
    for feature in own:
        if _is_beside(cell, feature) and _is_blocked(position, outcome, feature):
            yield _Reply("reply_blocks", cell, feature)


def _tiles(side: Horizon, reply: _Reply) -> int:
    kind, cell, feature = reply
    tests: dict[str, Callable[[Game], bool]] = {
        "reply_claims": lambda laid: any(
            place_of(feature) in claim.spots for claim in _claims(laid, cell, feature.kind)
        ),
        "reply_nears": lambda laid: any(
            is_near(laid, claim, feature) for claim in _claims(laid, cell, feature.kind)
        ),
        "reply_blocks": lambda laid: _is_blocked(side.position, laid, feature),
    }
    return side.tiles_that(cell, tests[kind])


def _else(comparison: Comparison, reply: _Reply) -> int:
    """The tiles that would do as much after the better turn."""
    (better, worse), feature = comparison.sides, reply.feature
    old = [place for place in feature.spots if place[0] not in worse.new_cells]
    if not old:
        return 0
    same = better.position.feature_at(*old[0])
    is_as_good = same.owners == feature.owners and same.points >= feature.points
    return _tiles(better, reply._replace(feature=same)) if is_as_good else 0


def _claims(laid: Game, cell: Cell, kind: str) -> list[Feature]:
    """The features of one kind on the tile just laid that a figure could take."""
    while laid.phase in (Phase.GOLD, Phase.MAGIC, Phase.ROBBER):
        laid = after(laid, laid.legal_moves()[:1])
    spots = dict.fromkeys(
        move.spot
        for move in laid.legal_moves()
        if move.kind in ("follower", "big") and move.cell in (None, cell)
    )
    return [laid.feature_at(cell, spot) for spot in spots if spot and spot.startswith(kind)]


def _is_beside(cell: Cell, feature: Feature) -> bool:
    near = (abs(x - cell[0]) + abs(y - cell[1]) <= 1 for x, y in feature.open_cells)
    return feature.kind != "field" and any(near)


def _is_blocked(position: Game, later: Game, feature: Feature) -> bool:
    """Whether a gap that few tiles fit has come about, with at most half those of any before."""
    now = later.feature_at(*place_of(feature))
    if now.complete or feature.complete or later.is_over:
        return False
    fewest = _fewest_fitting(later, now)
    return fewest <= _FEW_TILES and 2 * fewest + 1 < _fewest_fitting(position, feature)


def _fewest_fitting(position: Game, feature: Feature) -> int:
    reachable = set(position.open_cells).intersection(feature.open_cells)
    return min(fitting_at(position, cell) for cell in reachable)
