"""The games of an event that is played online."""

from collections.abc import Iterator
from dataclasses import replace

from goldmines._tables.model.names import tagged
from goldmines._tables.model.seating import new_table
from goldmines._tables.model.settings import options_in, rules_in
from goldmines._tables.model.table import Seat, Table

from .model import Event, Pairing, Result


def open_games(event: Event) -> tuple[Event, list[Table]]:
    """A new game for each pairing that needs one."""
    names, opened = {entrant.id: entrant.name for entrant in event.entrants}, []
    round = len(event.rounds)
    for number in event.open_tables if event.play == "online" else ():
        pairing = event.pairing(round, number)
        if pairing.game is None:
            seats = [
                Seat(n, names[player], player=player) for n, player in enumerate(pairing.players)
            ]
            opened.append(table_of(event, seats))
            event = event.with_pairing(round, number, replace(pairing, game=opened[-1].id))
    return event, opened


def table_of(event: Event, seats: list[Seat]) -> Table:
    """It refuses settings that make no game."""
    options = replace(options_in(event.settings), event=event.id)
    table = new_table(seats, options, first=0, **rules_in(event.settings)).table
    tags = {"event": event.name, "round": str(len(event.rounds))}
    return replace(table, game=tagged(table.game, seats, **tags))


def with_result_of(event: Event, table: Table) -> Event:
    """The organiser's result comes first, and a replaced game counts for nothing."""
    for number in event.open_tables:
        pairing = event.pairing(len(event.rounds), number)
        if pairing.game == table.id:
            result = Result(tuple(table.game.scores), tuple(table.game.forfeits))
            return event.with_pairing(len(event.rounds), number, replace(pairing, result=result))
    return event


def superseded(old: Event, new: Event) -> Iterator[tuple[str, Result | None]]:
    """The games that the event no longer waits for, each with any result that it has instead."""
    now: dict[str | None, Pairing] = {pairing.game: pairing for pairing in new.pairings()}
    for pairing in old.rounds[-1] if old.rounds else ():
        successor = now.get(pairing.game)
        if pairing.game and pairing.is_open and not (successor and successor.is_open):
            yield pairing.game, successor.result if successor else None


def called_off(table: Table, result: Result | None, by_organiser: bool) -> Table:
    """Ends a superseded game. One that is under way goes on, unless a player has forfeited it."""
    forfeits = result.forfeits if result else ()
    if table.is_over or not (forfeits or table.is_in_first_round):
        return table
    game = table.game.copy()
    if len(forfeits) == 1:
        game.forfeit(forfeits[0])
    else:
        game.end_now(score=False)
    rated = table.options.rated and not by_organiser  # The organiser's word moves no rating.
    return table.advanced(game=game, options=replace(table.options, rated=rated))
