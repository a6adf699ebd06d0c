"""Entering an event, and leaving it."""

from dataclasses import replace

from goldmines._tables.errors import Refusal, refusal
from goldmines._tables.model.names import name_key

from .formats import FORMATS, is_over
from .model import Entrant, Event, Result

MOST_ENTRANTS = {"swiss": 1024, "round_robin": 64, "knockout": 1024}


def enter(event: Event, entrant: Entrant) -> Event:
    """To enter again changes nothing, except that it brings back someone who had withdrawn."""
    known = event.entrant(entrant.id)
    if known and not known.withdrawn:
        return event
    # Also at the end, since it may have been the withdrawal that ended it.
    if known:
        return event.with_entrant(replace(known, withdrawn=False))
    if is_over(event):
        raise refusal("entries_closed")
    _check_room(event, entrant)
    event = replace(event, entrants=(*event.entrants, replace(entrant, missed=len(event.rounds))))
    return FORMATS[event.format].admit(event, entrant.id) if event.rounds else event


def takes_entries(event: Event) -> bool:
    try:
        enter(event, Entrant("", None))
    except Refusal:
        return False
    return True


def bring_back(event: Event, player: str) -> Event:
    entrant = event.entrant(player)
    if entrant is None or entrant.name is None:
        raise refusal("not_entered")
    return enter(event, entrant)


def withdraw(event: Event, player: str) -> Event:
    """Their results stay, and they lose an open game. Someone never paired is struck out."""
    entrant = event.entrant(player)
    if entrant is None:
        raise refusal("not_entered")
    if is_over(event):
        raise refusal("event_over")
    event = event.with_entrant(replace(entrant, withdrawn=True))
    for table in event.open_tables:
        pairing = event.pairing(len(event.rounds), table)
        if player in pairing.players:
            lost = replace(pairing, result=Result((0, 0), (pairing.players.index(player),)))
            event = event.with_pairing(len(event.rounds), table, lost)
    return without_the_unpaired(event)


def forget(event: Event, player: str) -> Event:
    """A deleted player withdraws, and their results stay without the name."""
    if (entrant := event.entrant(player)) is None:
        return event
    nameless = replace(entrant, name=None)
    if is_over(event):
        return event.with_entrant(replace(nameless, withdrawn=True))
    return withdraw(event.with_entrant(nameless), player)


def without_the_unpaired(event: Event) -> Event:
    """Strikes out whoever has withdrawn and appears in no round."""
    paired = {one for pairing in event.pairings() for one in (*pairing.players, pairing.instead_of)}
    entrants = (one for one in event.entrants if not one.withdrawn or one.id in paired)
    return replace(event, entrants=tuple(entrants))


def _check_room(event: Event, entrant: Entrant) -> None:
    if len(event.entrants) >= MOST_ENTRANTS[event.format]:
        raise refusal("event_full", limit=MOST_ENTRANTS[event.format])
    if entrant.is_guest and event.play == "online":
        raise refusal("guests_need_tables")
    name = entrant.name or ""
    if name_key(name) in (name_key(other.name) for other in event.entrants if other.name):
        raise refusal("name_entered", name=name)
