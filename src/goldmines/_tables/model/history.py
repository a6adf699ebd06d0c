"""Looking back in a game: earlier positions, and the place to which an undo leads."""

from dataclasses import replace

from goldmines import Game

from .table import Table


def table_after(table: Table, moves: int) -> Table:
    """An undo may have left fewer moves, and then they all count."""
    if moves >= table.game._move_count:
        return table
    seats = tuple(replace(seat, stand_in=None) for seat in table.seats)
    if table.is_over:  # Nothing is held back from those who look back on a finished game.
        table = replace(table, options=replace(table.options, show_projected=True))
    return replace(table, game=table.game._at(moves), seats=seats, clock=None)


def before_last_decision(table: Table) -> Game | None:
    """The position in which a person last had a choice, if it may be returned to.

    Bots' moves and moves without an alternative are stepped over: they would only be made again.
    """
    options = table.options
    anyone_plays = any(seat.is_played_by_person for seat in table.seats)
    if options.guided or not (options.undo and table.is_in_play and anyone_plays):
        return None
    replaced = {number for number, seat in enumerate(table.seats) if seat.stand_in}
    if replaced and not replaced <= table.game.forfeits.keys():  # They cannot be asked.
        return None
    game = table.game.copy()
    while game._move_count:
        game.undo()
        by_person = not game.is_chance and table.seats[game.to_move].is_played_by_person
        if by_person and len(game.legal_moves()) > 1:
            return game
    return None
