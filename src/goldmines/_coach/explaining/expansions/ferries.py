"""The Ferries: whose road a ferry carries on, and whose it cuts."""

from collections.abc import Iterator

from ...._library.game import Game
from ...._library.move import Move
from ..facts import Fact
from .expansion import Expansion, Note


def _notes(position: Game, move: Move, end: Game) -> Iterator[Note]:
    if not (move.edges and move.cell):
        return
    joined = end.feature_at(move.cell, f"road {move.edges[0]}")
    for player in joined.owners:
        yield Note(Fact("ferry_joins", player), joined.spots[0])
    if old := position.ferries.get(move.cell):
        road = position.feature_at(move.cell, f"road {old[0]}")
        for each in road.figures:
            is_cut = not set(road.spots) <= set(end.feature_at(each.cell, each.spot).spots)
            if is_cut and each.player in road.owners:
                yield Note(Fact("ferry_cuts", each.player), (each.cell, each.spot))


EXPANSION = Expansion(good=("ferry_joins",), bad=("ferry_cuts",), notes=_notes)
