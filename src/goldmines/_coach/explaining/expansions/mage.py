"""Mage and Witch: whose feature each comes to, and whose it leaves."""

from collections.abc import Iterator

from ...._library.game import Game
from ...._library.move import Move
from ..facts import Fact
from .expansion import Expansion, Note, Place


def _notes(position: Game, move: Move, end: Game) -> Iterator[Note]:
    def about(kind: str, place: Place) -> Iterator[Note]:
        # A follower may come there later in the turn.
        for player in position.feature_at(*place).owners or end.feature_at(*place).owners:
            yield Note(Fact(kind, player), place)

    for piece, stood in (("mage", position.mage), ("witch", position.witch)):
        if move.kind == piece and move.cell and move.spot:
            yield from about(f"{piece}_on", (move.cell, move.spot))
        is_eaten = stood and move.kind == "dragon" and move.cell == stood[0]
        if stood and (is_eaten or piece in (move.kind, move.word)):
            yield from about(f"{piece}_off", stood)


EXPANSION = Expansion(good=("mage_on", "witch_off"), bad=("witch_on", "mage_off"), notes=_notes)
