"""Crop Circles: followers that a circle takes back, and those that it lets rivals add."""

from collections.abc import Iterator

from ...._library.game import Game
from ...._library.move import Move
from ...._library.values import Phase
from ..facts import Fact
from .expansion import Expansion, Note


def _notes(position: Game, move: Move, _: Game) -> Iterator[Note]:
    if not (move.cell and move.spot):
        return
    player, place = position.to_move, (move.cell, move.spot)
    if position.phase == Phase.REMOVE:
        yield Note(Fact("harvested", player, figure=move.figure), place, is_departure=True)
    elif position.phase == Phase.ADD:
        yield Note(Fact("backs", player, figure=move.kind), place)


EXPANSION = Expansion(bad=("harvested",), notes=_notes)
