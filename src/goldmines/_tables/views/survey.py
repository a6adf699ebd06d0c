"""What the page shows only when it is pointed at, and so fetches apart from the view."""

from goldmines import Feature, Game
from goldmines._coach.judging.finishing import is_unfinished

from ..json_text import Json
from ..model.table import Table
from .fields import city_places_beside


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
    board = game.board
    open_city_at = {
        place: number
        for number, feature in enumerate(features)
        if feature.kind == "city" and not feature.complete
        for place in feature.spots
    }
    return [
        len({open_city_at[p] for p in city_places_beside(feature, board) if p in open_city_at})
        if feature.kind == "field"
        else 0
        for feature in features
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
