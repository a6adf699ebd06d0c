"""Positions that belong to no stored game. Each request brings its text, and any moves since."""

from collections.abc import Sequence

from goldmines import Game, IllegalMove, PositionError
from goldmines._library.records.faults import bad_move

from ..errors import Refusal, refusal, unplayable
from ..json_text import Json
from ..model.table import Options, Seat, Table
from .survey import survey
from .view import view


def game_at(position: str, moves: Sequence[str] = ()) -> Game:
    """It stops wherever chance decides, so draws, rolls and messages are among the moves."""
    try:
        game = Game.from_position(position, seed=0).with_manual_draw()
    except PositionError as error:
        raise impossible(error) from error
    for number, move in enumerate(moves, start=1):
        try:
            game.play(move)
        except IllegalMove as error:
            raise unplayable(bad_move(number, error)) from error
    return game


def impossible(error: PositionError) -> Refusal:
    """The page words it by its `fault`, or else quotes its `cause`."""
    params = error.params | {"fault": f"position_{error.code}", "cause": str(error)}
    return Refusal("bad_position", str(error), params)


def shown_position(position: str, moves: Sequence[str] = (), seats: Sequence[Json] = ()) -> Json:
    """With every aid. `seats` gives each player's `name` and `colour`, or is empty."""
    game = game_at(position, moves)
    if len(seats) not in (0, game.players):
        raise refusal("bad_request", field="seats", reason="there must be one for each player")
    seated = [Seat(seat["colour"], seat["name"]) for seat in seats] or map(
        Seat, range(game.players)
    )
    table = Table("", len(moves), tuple(seated), Options(hints=True, undo=False), game)
    return {
        "view": view(table),
        "survey": survey(table, {"position": position, "moves": list(moves)}),
        "position": game.position(),
        "odds": {str(move): odds for move, odds in game.chance_outcomes()},
    }
