"""How a backup's table stands to one that a host has."""

from ..model.table import Table, rules_of


def leads_to(earlier: Table, later: Table) -> bool:
    """Whether the later is the same game, at the same point or further on."""
    first, then = earlier.game, later.game
    played = first._move_count
    if _setting(earlier) != _setting(later) or then.moves[:played] != first.moves:
        return False
    # A move does not name its tile or its roll, and each copy deals the unseen ones for itself.
    if (then._at(played).board, then.rolls[: len(first.rolls)]) != (first.board, first.rolls):
        return False
    if first.is_over and (played, first.ending) != (then._move_count, then.ending):
        return False
    return first.forfeits.items() <= then.forfeits.items()


def has_part_in(hashes: set[str], table: Table) -> bool:
    """Whether one of those tokens' hashes is the table's, or neither side has any."""
    known = _seat_hashes(table) | ({table.opener_hash} if table.opener_hash else set())
    return bool(known & hashes) or not (known or hashes)


def owns(hashes: set[str], table: Table) -> bool:
    """Whether nobody else has a seat at it, or is invited to one."""
    seated = _seat_hashes(table)
    is_ours = seated <= hashes if seated else table.opener_hash in hashes
    return is_ours and not table.open_seats


def _seat_hashes(table: Table) -> set[str]:
    return {seat.token_hash for seat in table.seats if seat.token_hash}


def _setting(table: Table) -> tuple[object, ...]:
    seats = [(seat.colour, seat.name, seat.bot) for seat in table.seats]
    return seats, rules_of(table.game), table.game.manual_draw, table.game._at(0).key
