"""The Princess and the Dragon: who is eaten or sent home, and who has the fairy."""

from collections.abc import Iterator, Sequence

from ...._library.game import Game
from ...._library.move import Move
from ...._library.values import Event
from ...._tiles import TILES
from ..facts import Fact
from .expansion import Expansion, Note

_CLOSE = 2  # Cells.
_WORTH_OF_THE_FAIRY = 2.0  # Only to rank the reasons: a point or two before she is taken again.


def _notes(position: Game, move: Move, end: Game) -> Iterator[Note]:
    if move.kind == "tile" and end.dragon != position.dragon:
        yield from _stalked(end)
    if move.kind == "dragon":
        for each in position.figures:
            if each.cell == move.cell:
                eaten = Fact("eaten", each.player, figure=each.kind)
                yield Note(eaten, (each.cell, each.spot), is_departure=True)
    if not (move.cell and move.spot):
        return
    if move.kind == "princess" and move.player is not None:
        banished = Fact("banished", move.player, figure=move.figure)
        yield Note(banished, (move.cell, move.spot), is_departure=True)
    elif move.kind == "fairy":
        player, hers = position.to_move, position.fairy_follower
        feature = position.feature_at(move.cell, move.spot).kind
        is_new = not hers or hers.player != player
        joins = Fact("fairy", player, feature, cells=(move.cell,))
        yield Note(joins, "fairy", is_new * _WORTH_OF_THE_FAIRY)
        if hers and is_new:
            yield Note(Fact("fairy_lost", hers.player), "fairy", -_WORTH_OF_THE_FAIRY)


def _stalked(end: Game) -> Iterator[Note]:
    """The figures near where the dragon has come to rest, if it may walk again."""
    if not end.dragon or not any("dragon" in TILES[tile].marks for tile in end.remaining):
        return
    x, y = end.dragon
    for each in end.figures:
        if abs(each.cell[0] - x) + abs(each.cell[1] - y) <= _CLOSE and each.cell != end.fairy:
            feature = end.feature_at(each.cell, each.spot).kind
            yield Note(
                Fact("stalked", each.player, feature, each.kind, cells=(each.cell,)), "dragon"
            )


def _paid(events: Sequence[Event], player: int, _: float) -> Iterator[tuple[float, Fact]]:
    if points := sum(e.points for e in events if e.subject == "fairy" and e.player == player):
        yield points, Fact("fairy_pays", player, count=points)


EXPANSION = Expansion(
    good=("fairy", "fairy_pays"),
    bad=("eaten", "stalked", "banished", "fairy_lost"),
    own_only=("fairy",),
    notes=_notes,
    effects=_paid,
)
