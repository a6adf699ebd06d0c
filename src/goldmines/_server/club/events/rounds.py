"""Pairing a round, its results, and taking either back."""

from dataclasses import replace

from goldmines._tables.errors import refusal

from .entries import without_the_unpaired
from .formats import FORMATS, is_over, knockout
from .model import Event, Pairing, Result

_TABLES_NAMED = 10


def pair_next(event: Event) -> Event:
    _check_complete(event)
    if is_over(event):
        raise refusal("event_over")
    if len(event.active) < 2:
        raise refusal("too_few_players")
    return FORMATS[event.format].pair(event)


def take_back(event: Event, round: int) -> Event:
    """Only the last round. It is named, so that to ask twice cannot take two."""
    event.pairing(round, 1)
    if round < len(event.rounds):
        raise refusal("later_round_depends")
    entrants = tuple(replace(one, missed=min(one.missed, round - 1)) for one in event.entrants)
    earlier = replace(event, rounds=event.rounds[:-1], entrants=entrants, stopped=False)
    return without_the_unpaired(earlier)


def enter_result(event: Event, round: int, table: int, result: Result) -> Event:
    """It also corrects one. Later rounds keep their pairings, except in a knockout."""
    old = _game_at(event, round, table)
    new = replace(old, result=result)
    if event.format == "knockout":
        event = knockout.follow_correction(event, round, old, new)
    return event.with_pairing(round, table, new)


def send_result(
    event: Event, round: int, table: int, scores: dict[str, int], sender: str | None
) -> Event:
    """From a scorekeeper. A player may only replace what they sent, and only during the round.

    The scores come by player, since the round may have been paired anew. Without a sender, they
    come from the organiser.
    """
    pairing = _game_at(event, round, table)
    if scores.keys() != set(pairing.players):
        raise refusal("table_changed")
    result = Result(tuple(scores[player] for player in pairing.players), sender=sender)
    if sender:
        if sender not in pairing.players or event.play == "online":
            raise refusal("not_your_table")
        if pairing.result and replace(pairing.result, sender=sender) == result:
            return event
        if pairing.result and (pairing.result.sender != sender or round < len(event.rounds)):
            raise refusal("result_stands")
    return enter_result(event, round, table, result)


def reopen(event: Event, round: int, table: int) -> Event:
    """Takes a result of the last round away. Online, the two get a new game."""
    pairing = _game_at(event, round, table)
    if round < len(event.rounds):
        raise refusal("later_round_depends")
    if not set(pairing.players) <= set(event.active):
        raise refusal("player_withdrawn")
    return replace(event.with_pairing(round, table, Pairing(pairing.players)), stopped=False)


def stop(event: Event, stopped: bool) -> Event:
    """Ends the event after the round that has been played, or lets it go on."""
    event.pairing(1, 1)
    _check_complete(event)
    return replace(event, stopped=stopped)


def _check_complete(event: Event) -> None:
    if tables := event.open_tables:
        named = ", ".join(map(str, tables[:_TABLES_NAMED]))
        raise refusal("result_missing", tables=named + "…" * (len(tables) > _TABLES_NAMED))


def _game_at(event: Event, round: int, table: int) -> Pairing:
    pairing = event.pairing(round, table)
    if pairing.is_bye:
        raise refusal("bye_has_no_result")
    return pairing
