"""What the page shows only when it is pointed at or opened, and so fetches apart from the view."""

from goldmines._coach.judging.finishing import is_unfinished

from ..json_text import Json
from ..model.table import Table
from .features import feature_json, has_aids


def survey(table: Table, line: Json | None = None) -> Json:
    """`line` says how the position is reached, if the game never came to it."""
    game, board = table.game, table.game.board
    line = line or {"moves": game._move_count}
    with_chances = table.hints_allowed and not game.is_over
    with_fits = table.options.show_remaining and not game.is_over
    features = game.features() if has_aids(table) else []
    known = {place: feature for feature in features for place in feature.spots}
    return {
        "moves": game._move_count,
        "features": [
            {
                **feature_json(feature, game, board, known),
                # A chance takes too long to be worked out unasked.
                "ask_chance": (
                    line | {"feature": number} if with_chances and is_unfinished(feature) else None
                ),
            }
            for number, feature in enumerate(features)
        ],
        "fits": [[cell, list(game.fits(cell))] for cell in game.open_cells] if with_fits else [],
    }
