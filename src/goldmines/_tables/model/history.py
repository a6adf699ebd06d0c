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
    return replace(table, game=table.game._at(moves), seats=seats, clock=None, last_decider=None)


def before_last_decision(table: Table) -> Game | None:
    """The position in which a person last had a choice, if it may be returned to.

    Bots' moves and moves without an alternative are stepped over: they would only be made again.
    """
    if not _allows_undo(table):
        return None
    game = table.game.copy()
    while game._move_count:
        game.undo()
        if is_a_decision(table, game):
            return game
    return None


def undo_seat(table: Table) -> int | None:
    """Whose decision an undo would take back."""
    if table.last_decider is not None and _allows_undo(table):
        return table.last_decider
    earlier = before_last_decision(table)
    return None if earlier is None else earlier.to_move


def is_a_decision(table: Table, game: Game) -> bool:
    """Whether one of the table's people has a choice in that position."""
    by_person = not game.is_chance and table.seats[game.to_move].is_played_by_person
    return by_person and len(game.legal_moves()) > 1


def _allows_undo(table: Table) -> bool:
    options = table.options
    anyone_plays = any(seat.is_played_by_person for seat in table.seats)
    if options.guided or not (options.undo and table.is_in_play and anyone_plays):
        return False
    replaced = {number for number, seat in enumerate(table.seats) if seat.stand_in}
    return not replaced or replaced <= table.game.forfeits.keys()  # Others cannot be asked.
