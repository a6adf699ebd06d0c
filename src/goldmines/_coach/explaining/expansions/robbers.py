"""The Robbers: whom a robber waits for, and its loot."""

from collections.abc import Iterator, Sequence

from ...._engine.codes import POINTS_A_ROBBER, TRACK_SPACES
from ...._library.game import Game
from ...._library.move import Move
from ...._library.values import Event
from ..facts import Fact
from .expansion import Expansion, Note


def _notes(position: Game, move: Move, _: Game) -> Iterator[Note]:
    if move.kind != "robber":
        return
    player = position.to_move
    victim = next(
        other
        for other, markers in enumerate(position.markers)
        if other != player and move.number in [points % TRACK_SPACES for points in markers]
    )
    worth = POINTS_A_ROBBER * (position.robbers[player] is None)
    yield Note(Fact("robber_waits", player, other=victim), "robber", worth)


def _loot(events: Sequence[Event], player: int, _: float) -> Iterator[tuple[float, Fact]]:
    if loot := sum(e.points for e in events if e.subject == "robber" and e.player == player):
        yield loot, Fact("robs", player, count=loot)


EXPANSION = Expansion(
    good=("robber_waits", "robs"), own_only=("robber_waits",), notes=_notes, effects=_loot
)
