"""Features as the page shows them: their extent, their holders and their worth."""

from collections.abc import Iterable, Mapping

from goldmines import Feature, Game
from goldmines._library.values import Cell

from ..json_text import Json
from ..model.table import Table
from .fields import city_places_beside

Board = Mapping[Cell, tuple[str, int]]
Known = Mapping[tuple[Cell, str], Feature]


def has_aids(table: Table) -> bool:
    """With every aid off, as in a tournament, the players count for themselves until the end."""
    options = table.options
    return options.show_projected or options.show_remaining or table.hints_allowed or table.is_over


def feature_json(feature: Feature, game: Game, board: Board, known: Known) -> Json:
    """The game's `board` and `known` features take too long to be read anew for each feature."""
    return {
        "kind": feature.kind,
        "cells": feature.cells,
        "spots": feature.spots,
        "open_cells": feature.open_cells,
        "complete": feature.complete,
        "owners": feature.owners,
        "points": feature.points,
        "least_when_finished": game._least_points(feature),
        "can_grow": feature.kind in ("road", "city"),
        "awards": feature.awards,
        "nuggets": feature.nuggets,
        "open_cities": (
            _open_cities_beside(feature, game, board, known) if feature.kind == "field" else 0
        ),
    }


def features_on_offer(choices: Iterable[Json], game: Game, board: Board) -> list[Json]:
    """Those on which one of the described moves would put or find a piece, each of them once."""
    known: dict[tuple[Cell, str], Feature] = {}
    features = []
    for place in ((c["cell"], c["spot"]) for c in choices if c["spot"] and c["piece"]):
        if place not in known:
            features.append(game.feature_at(*place))
            known |= dict.fromkeys(features[-1].spots, features[-1])
    return [feature_json(feature, game, board, known) for feature in features]


def _open_cities_beside(field: Feature, game: Game, board: Board, known: Known) -> int:
    places, count = set(city_places_beside(field, board)), 0
    while places:
        place = places.pop()
        city = known.get(place) or game.feature_at(*place)
        places.difference_update(city.spots)
        count += not city.complete
    return count
