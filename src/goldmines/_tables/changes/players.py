"""Seats that become a player's, and what is left of them when the player is deleted."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ..model.names import name_key, renamed
from ..model.seating import Seated
from ..model.table import Table
from .seats import resign, stand_up


def given_to(seated: Seated, players: Mapping[str, tuple[str, str]]) -> Seated:
    """Gives the seats of a new table's maker to the players at the maker's device.

    `players` has an id and a name by token. Each gets the seat with their name. If there is no such
    seat, the first gets them all, and lends their name to a lone one that has none.
    """
    table, tokens = seated.table, list(seated.tokens)
    first = next(iter(players))
    own = [number for number, token in enumerate(tokens) if token]
    named = {n: token for token, (_, name) in players.items() for n in _called(table, own, name)}
    for number, token in (named or dict.fromkeys(own, first)).items():
        tokens[number] = token
        table = _handed_over(table, [number], players[token][0])
    if len(own) == 1 and not (table.seats[own[0]].name or table.game.moves):
        table = _named(table, own, players[first][1])
    return replace(seated, table=table, tokens=tokens)


def claim(table: Table, tokens: str, player: str, name: str) -> Table:
    """Of the seats of those guests' tokens, the player gets that with their name, or else all."""
    if _seats_of(table, player):
        return table
    held = table.seats_of(tokens)
    return _handed_over(table, _called(table, held, name) or held, player)


def is_theirs_alone(table: Table, player: str) -> bool:
    return table.people == _seats_of(table, player) != set()


def withdraw(table: Table, player: str) -> Table:
    """The player gives up their seats in a game that has not begun, and resigns one that has."""
    own = _seats_of(table, player)
    if own and table.open_seats:
        return stand_up(table, own)
    for number in own:
        table = table if table.is_over else resign(table, number)
    return table


def anonymise(table: Table, player: str) -> Table:
    """The moves and the result stay, without the player's name and chat."""
    if not (own := _seats_of(table, player)):
        return table
    chat = tuple(line for line in table.chat if line[1] not in own)
    return _named(replace(table, chat=chat), own, None)


def _seats_of(table: Table, player: str) -> set[int]:
    return {number for number, seat in enumerate(table.seats) if seat.player == player}


def _called(table: Table, numbers: Iterable[int], name: str) -> list[int]:
    return [n for n in numbers if name_key(table.seats[n].name or "") == name_key(name)]


def _handed_over(table: Table, numbers: Iterable[int], player: str) -> Table:
    """No secret but the player's is left, or a device that is signed out could still act."""
    for number in numbers:
        table = replace(table.with_seat(number, player=player, token_hash=None), opener_hash=None)
    return table


def _named(table: Table, numbers: Iterable[int], name: str | None) -> Table:
    for number in numbers:
        table = table.with_seat(number, name=name)
    return replace(table, game=renamed(table.game, table.seats))
