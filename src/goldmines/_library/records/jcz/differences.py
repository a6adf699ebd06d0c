"""Four rare cases that JCloisterZone plays otherwise. A save in which one arises is refused."""

from ...game import Game
from ...move import Move
from ...values import Figure, Phase
from .refusals import unsupported


def check(before: Game, move: Move, after: Game) -> None:
    """Of a legal move from the figure on."""
    if move.kind == "dragon":
        for name, place in (("mage", before.mage), ("witch", before.witch)):
            if place and place[0] == move.cell:
                raise unsupported("dragon_meets_magic", name)
    if after.phase == Phase.MAGIC:
        raise unsupported("ferry_joins_magic", "mage")


def check_builders(game: Game, moves: list[Move]) -> None:
    """Of the moves up to a turn's scoring.

    JCloisterZone sends a lone builder home only from a road that a ferry has left. One that it
    leaves standing makes no difference if the turn goes on to eat it, or to complete its road.
    """
    stranded: set[Figure] = set()
    position = game.copy()
    for move in moves:
        figures, ferries = position.figures, position.ferries
        position.play(move)
        if move.kind == "dragon":
            stranded = {builder for builder in stranded if builder.cell != move.cell}
        elif move.kind == "ferry" and move.cell and move.cell in ferries:
            edges_left = {*ferries[move.cell]} - {*(move.edges or ())}
            left = {(move.cell, f"road {edge}") for edge in edges_left}
            for builder in stranded | {each for each in figures if each.kind == "builder"}:
                spots = set(position.feature_at(builder.cell, builder.spot).spots)
                own = (each for each in figures if each.player == builder.player)
                if not any((each.cell, each.spot) in spots for each in own if each != builder):
                    stranded = stranded - {builder} if spots & left else stranded | {builder}
    if not all(position.feature_at(each.cell, each.spot).complete for each in stranded):
        raise unsupported("ferry_strands_builder", "builder")


def check_taking_hers(before: Game, move: Move, follower_id: str) -> None:
    """Of a move, as listed, that takes the very follower that the fairy last joined."""
    hers = before.fairy_follower
    if hers and (hers.cell, hers.spot) == (move.cell, move.spot) and before.figures.count(hers) > 1:
        raise unsupported("fairy_left_behind", follower_id)
