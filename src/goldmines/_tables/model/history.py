"""Looking back in a game: earlier positions, and the place to which an undo leads."""

from dataclasses import replace

from goldmines import Game
from goldmines._library.records import from_record, to_record

from .table import Table


def position_after(game: Game, moves: int) -> Game:
    if moves >= len(game.moves):
        return game
    record = to_record(game)
    return from_record({**record, "moves": record["moves"][:moves]})


def table_after(table: Table, moves: int) -> Table:
    """An undo may have left fewer moves, and then they all count."""
    if moves >= len(table.game.moves):
        return table
    seats = tuple(replace(seat, stand_in=None, forfeit=None) for seat in table.seats)
    if table.is_over:  # Nothing is held back from those who look back on a finished game.
        table = replace(table, options=replace(table.options, show_projected=True))
    return replace(table, game=position_after(table.game, moves), seats=seats, clock=None)


def before_last_decision(table: Table) -> Game | None:
    """The position in which a person last had a choice, if it may be returned to.

    Bots' moves and moves without an alternative are stepped over: they would only be made again.
    """
    options = table.options
    anyone_plays = any(seat.is_played_by_person for seat in table.seats)
    if options.guided or not (options.undo and table.is_in_play and anyone_plays):
        return None
    if any(seat.stand_in and not seat.forfeit for seat in table.seats):  # They cannot be asked.
        return None
    game = table.game.copy()
    for _ in table.game.moves:
        game.undo()
        by_person = game.phase != "draw" and table.seats[game.to_move].is_played_by_person
        if by_person and len(game.legal_moves()) > 1:
            return game
    return None
