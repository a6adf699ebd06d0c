"""What the page shows only when it is pointed at, and so fetches apart from the view."""

from functools import cache

from goldmines import TILES, Feature, Game
from goldmines._coach.judging.finishing import is_unfinished

from ..tables.table import Table
from .view import Json


def survey(table: Table, line: Json | None = None) -> Json:
    """`line` says how the position is reached, if the game never came to it."""
    game = table.game
    features = game.features()
    line = line or {"moves": len(game.moves)}
    with_chances = table.hints_allowed and not game.is_over
    with_fits = table.options.show_remaining and not game.is_over
    open_cities = _open_cities_beside(game, features)
    return {
        "moves": len(game.moves),
        "features": [
            {
                **_feature(feature),
                "open_cities": open_cities[number],
                # A chance takes too long to be worked out unasked.
                "ask_chance": (
                    line | {"feature": number} if with_chances and is_unfinished(feature) else None
                ),
            }
            for number, feature in enumerate(features)
        ],
        "fits": [[cell, list(game.fits(cell))] for cell in game.open_cells] if with_fits else [],
    }


def _open_cities_beside(game: Game, features: list[Feature]) -> list[int]:
    """For each feature, how many unfinished cities it borders. Only fields border any."""
    number_at = {place: n for n, feature in enumerate(features) for place in feature.spots}
    beside: list[set[int]] = [set() for _ in features]
    for cell, (tile, rotation) in game.board.items():
        for field, city in _borders(tile, rotation):
            beside[number_at[cell, field]].add(number_at[cell, city])
    return [sum(not features[city].complete for city in cities) for cities in beside]


@cache
def _borders(tile: str, rotation: int) -> list[tuple[str, str]]:
    """The spots of each field and city that touch on a tile."""
    parts = [segment.rotated(rotation) for segment in TILES[tile].segments]
    cities = [part for part in parts if part.kind == "city"]
    return [
        (part.spot, c.spot) for part in parts for c in cities if set(part.borders) & set(c.edges)
    ]


def _feature(feature: Feature) -> Json:
    return {
        "kind": feature.kind,
        "cells": feature.cells,
        "spots": feature.spots,
        "open_cells": feature.open_cells,
        "complete": feature.complete,
        "owners": feature.owners,
        "points": feature.points,
        "points_if_complete": feature.points_if_complete,
        "awards": feature.awards,
        "nuggets": feature.nuggets,
    }
