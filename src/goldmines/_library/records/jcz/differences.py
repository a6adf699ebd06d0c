"""Four rare cases that JCloisterZone plays otherwise. A save in which one arises is refused."""

from ...game import Game
from ...move import Move
from ...values import Cell, Phase
from .refusals import unsupported


def check(before: Game, move: Move, after: Game) -> None:
    """Of a legal move from the figure on."""
    if move.kind == "dragon":
        for name, place in (("mage", before.mage), ("witch", before.witch)):
            if place and place[0] == move.cell:
                raise unsupported("dragon_meets_magic", name)
    if move.kind == "ferry" and move.cell and move.cell in before.ferries:
        _check_builders(before, move.cell, after)
    if after.phase == Phase.MAGIC:
        raise unsupported("ferry_joins_magic", "mage")


def _check_builders(before: Game, lake: Cell, after: Game) -> None:
    """It sends a lone builder home only from a road that the ferry has left."""
    left = {(lake, f"road {edge}") for edge in {*before.ferries[lake]} - {*after.ferries[lake]}}
    for builder in (figure for figure in before.figures if figure.kind == "builder"):
        spots = set(after.feature_at(builder.cell, builder.spot).spots)
        company = (f for f in before.figures if f.player == builder.player and f != builder)
        if not spots & (left | {(figure.cell, figure.spot) for figure in company}):
            raise unsupported("ferry_strands_builder", "builder")


def check_taking_hers(before: Game, move: Move, follower_id: str) -> None:
    """Of a move, as listed, that takes the very follower that the fairy last joined."""
    hers = before.fairy_follower
    if hers and (hers.cell, hers.spot) == (move.cell, move.spot) and before.figures.count(hers) > 1:
        raise unsupported("fairy_left_behind", follower_id)
