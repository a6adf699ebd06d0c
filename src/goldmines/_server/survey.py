"""What the page shows only when it is pointed at, and so fetches apart from the view."""

from goldmines import Feature

from .table import Table
from .view import Json


def survey(table: Table) -> Json:
    game = table.game
    with_fits = table.options.show_remaining and not game.is_over
    return {
        "moves": len(game.moves),
        "features": [_feature(feature) for feature in game.features()],
        "fits": [[cell, list(game.fits(cell))] for cell in game.open_cells] if with_fits else [],
    }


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
