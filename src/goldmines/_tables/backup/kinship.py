"""How a backup's table stands to one that a host has."""

from ..model.table import Table, rules_of
from .entries import Entry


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


def has_part_in(entry: Entry, table: Table) -> bool:
    """Whether one of the entry's tokens or players is the table's, or neither side has any."""
    known = _holders(table) | ({table.opener_hash} if table.opener_hash else set())
    return bool(known & _claimants(entry)) or not (known or entry.hashes)


def owns(entry: Entry, table: Table) -> bool:
    """Whether nobody else has a seat at it, or is invited to one."""
    seated = _holders(table)
    is_ours = seated <= _claimants(entry) if seated else table.opener_hash in entry.hashes
    return is_ours and not table.open_seats


def _holders(table: Table) -> set[str]:
    """Each seat's player, or the hash of its token."""
    return {holder for seat in table.seats if (holder := seat.player or seat.token_hash)}


def _claimants(entry: Entry) -> set[str]:
    return entry.hashes | set(entry.players.values())


def _setting(table: Table) -> tuple[object, ...]:
    seats = [(seat.colour, seat.name, seat.bot) for seat in table.seats]
    return seats, rules_of(table.game), table.game.manual_draw, table.game._at(0).key
