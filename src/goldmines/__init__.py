"""Carcassonne with The Gold Mines: an exact and fast engine. An unofficial implementation."""

from ._library.compiled import COMPILED
from ._library.errors import IllegalMove, PositionError, RecordError
from ._library.expansions.gold import gold_points
from ._library.game import Game
from ._library.move import Move
from ._library.on_disk import load, save
from ._library.values import Event, Feature, Figure, Phase, Term
from ._tiles import EXPANSIONS, TILES, Segment, Tile

__version__ = "0.1.0"

__all__ = [
    "COMPILED",
    "EXPANSIONS",
    "TILES",
    "Event",
    "Feature",
    "Figure",
    "Game",
    "IllegalMove",
    "Move",
    "Phase",
    "PositionError",
    "RecordError",
    "Segment",
    "Term",
    "Tile",
    "gold_points",
    "load",
    "save",
]
