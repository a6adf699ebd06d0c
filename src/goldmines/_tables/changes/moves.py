"""Making moves, and taking them back."""

from dataclasses import replace

from goldmines import Game, IllegalMove, Move

from ..errors import refusal, unplayable
from ..model.chance import chance_since, settle_chance
from ..model.history import before_last_decision, is_a_decision
from ..model.next_tiles import played_keeping_next_tiles
from ..model.table import Table, UndoRequest
from ..model.tokens import new_seed


def play(table: Table, seat: int, move: str, version: int, *, by_page: bool = False) -> Table:
    table.check_version(version)
    table.check_to_move({seat})
    if table.bot_to_move:
        raise refusal("bot_has_seat")
    if table.seats[seat].by_page != by_page:
        table = table.with_seat(seat, by_page=by_page)
    turn, table = table.game.turn, _played(table, move)
    # Forced moves that finish the mover's turn are stored with it, which saves a write and a view.
    # Any other gets a version of its own, as a bot's does, so that players see it coming.
    while (table.game.turn, table.game.to_move) == (turn, seat) and (forced := table.forced_move):
        table = _played(table, forced)
    return table


def play_for_bot(table: Table, move: Move | str, version: int) -> Table:
    """Also for a forced move. Whatever takes the move away raises the version: the only check."""
    table.check_version(version)
    return _played(table, move)


def agree_to_undo(table: Table, seats: set[int], version: int) -> Table:
    """Whoever decided last asks, and the move goes back once everyone who plays has agreed."""
    table.check_version(version)
    if not table.options.undo:
        raise refusal("no_undo")
    earlier = before_last_decision(table)
    if earlier is None:
        raise refusal("nothing_to_undo")
    request = table.undo_request or UndoRequest(earlier.to_move, ())
    if request.refused:
        raise refusal("undo_refused")
    agreed = seats | set(request.agreed)
    if request.seat not in agreed:
        raise refusal("not_your_undo")
    if not agreed >= _playing(table):
        return replace(table, undo_request=replace(request, agreed=tuple(sorted(agreed))))
    owed = chance_since(earlier, table.game) + table.owed_by_chance
    # Tiles and messages that were seen go back, and must not be known to come next. A roll stays
    # for as long as its tile lies, or an undo would be a second try.
    if earlier.remaining != table.game.remaining:
        earlier = earlier._with_deck_reshuffled(new_seed())
    if _unseen_messages(earlier) != _unseen_messages(table.game):
        earlier._redeal_messages(new_seed())
    return table.advanced(game=earlier, undos=table.undos + 1, owed_by_chance=owed)


def refuse_undo(table: Table, seats: set[int], version: int) -> Table:
    """A refusal stands until the next move. Whoever asked merely withdraws the request."""
    table.check_version(version)
    request = table.undo_request
    if request is None or request.refused or not seats & _playing(table):
        return table
    refused = None if request.seat in seats else replace(request, refused=True)
    return replace(table, undo_request=refused)


def _playing(table: Table) -> set[int]:
    return {number for number, seat in enumerate(table.seats) if seat.is_played_by_person}


def _unseen_messages(game: Game) -> int:
    return game.message_pile.count(None)


def _played(table: Table, move: Move | str) -> Table:
    try:
        if table.options.next_tile:
            game = played_keeping_next_tiles(table.game, move)
        else:
            game = table.game.copy()
            game.play(move)
    except IllegalMove as error:
        raise unplayable(error) from error
    owed = table.owed_by_chance
    if table.undos and table.game.phase == "tile":
        # A roll that was seen and taken back must not be known at another machine.
        game._redeal_dice(new_seed())
        owed = ()
    decider = table.game.to_move if is_a_decision(table, table.game) else table.last_decider
    owed = settle_chance(game, owed)
    return table.advanced(game=game, owed_by_chance=owed, last_decider=decider)
