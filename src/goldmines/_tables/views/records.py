"""A table as a record, and a record as a table before anyone sits at it."""

from goldmines import Game
from goldmines._library.records import to_record

from ..json_text import Json
from ..model.names import seats_named_in
from ..model.table import Table
from .social import seats_json


def record_of(table: Table) -> Json:
    """While the game is in play, it tells which tiles are undrawn but not their order."""
    return to_record(table.game, hide_undrawn=not table.is_over)


def preview(game: Game) -> Json:
    seats = seats_json(seats_named_in(game), game)
    return {"seats": seats, "scores": game.scores, "is_over": game.is_over}
