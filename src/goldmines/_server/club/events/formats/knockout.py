"""Knockout: the winners of neighbouring tables meet, until one is left."""

from collections import Counter
from dataclasses import replace

from goldmines._tables.errors import refusal

from ..model import Event, Pairing
from .history import History


def goes_on(pairing: Pairing) -> str | None:
    """To start is an advantage, so the starter loses a drawn game."""
    if pairing.is_bye:
        return pairing.players[0]
    if pairing.result is None:
        return None
    return next((pairing.players[seat] for seat in (1, 0) if pairing.result.wins(seat)), None)


def planned_rounds(event: Event) -> int:
    left = len(_survivors(event)) + len(event.open_tables)
    return len(event.rounds) + max(left - 1, 0).bit_length()


def admit(event: Event, player: str) -> Event:
    """During the first round, a late entry plays someone who had a bye."""
    active = set(event.active)
    for table, pairing in enumerate(event.rounds[0] if len(event.rounds) == 1 else (), 1):
        if pairing.is_bye and pairing.players[0] in active:
            return event.with_pairing(1, table, Pairing((*pairing.players, player)))
    raise refusal("entries_closed")


def pair(event: Event) -> Event:
    """Byes bring the field down to a power of two, and go to those who have had the fewest."""
    history, players = History(event), _survivors(event)
    spare = 2 ** (len(players) - 1).bit_length() - len(players)
    resting = sorted(players, key=lambda player: -history.byes[player])[len(players) - spare :]
    playing = [player for player in players if player not in resting]
    games = map(history.seated, playing[::2], playing[1::2])
    pairings = (*games, *(Pairing((player,)) for player in resting))
    return replace(event, rounds=(*event.rounds, pairings))


def follow_correction(event: Event, round: int, old: Pairing, new: Pairing) -> Event:
    """The true winner takes the other's place in the next round, unless that game is decided."""
    wrong, right = goes_on(old), goes_on(new)
    if round == len(event.rounds) or wrong == right:
        return event
    if round + 1 == len(event.rounds) and right in event.active:
        for table, pairing in enumerate(event.rounds[-1], 1):
            if wrong in pairing.players and pairing.result is None:
                players = tuple(right if one == wrong else one for one in pairing.players)
                return event.with_pairing(round + 1, table, Pairing(players))
    raise refusal("later_round_depends")


def progress(event: Event) -> dict[str, tuple[int, bool]]:
    """How many rounds each has survived, and whether they are still in."""
    survived = Counter(
        player
        for pairing in event.pairings()
        for player in pairing.players
        if pairing.is_open or player == goes_on(pairing)
    )
    return {
        one.id: (survived[one.id], survived[one.id] == len(event.rounds) and not one.withdrawn)
        for one in event.entrants
    }


def _survivors(event: Event) -> list[str]:
    if not event.rounds:
        return sorted(event.active, key=event.lot)
    active = set(event.active)
    return [player for player in map(goes_on, event.rounds[-1]) if player and player in active]
