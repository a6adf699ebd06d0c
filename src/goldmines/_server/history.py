"""Looking back in a game: earlier positions, and the place to which an undo leads."""

from goldmines import Game
from goldmines._library.records import from_record, to_record

from .table import Table


def position_after(game: Game, moves: int) -> Game:
    if moves >= len(game.moves):
        return game
    record = to_record(game)
    return from_record({**record, "moves": record["moves"][:moves]})


def before_last_decision(table: Table) -> Game | None:
    """The position in which a person last had a choice, if it may be returned to.

    Bots' moves and moves without an alternative are stepped over: they would only be made again.
    """
    if table.game.is_over or table.options.guided or all(seat.bot for seat in table.seats):
        return None
    game = table.game.copy()
    for _ in table.game.moves:
        game.undo()
        by_person = game.phase != "draw" and table.seats[game.to_move].bot is None
        if by_person and len(game.legal_moves()) > 1:
            return game
    return None
