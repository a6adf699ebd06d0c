"""Round robin: everyone meets everyone once. A game against someone who has left is a bye."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

from ..model import Event, Pairing
from .history import History
from .matching import Edge, cheapest_matching


def planned_rounds(event: Event) -> int:
    """After a late entry this is the least that it can take."""
    players = _in_order(event)
    unplayed = _unplayed(event, players)
    most_left = max(Counter(node for edge in unplayed for node in edge).values(), default=0)
    by_the_table = len(players) - 1 + len(players) % 2 if _keeps_to_the_table(event) else 0
    return max(len(event.rounds) + most_left, by_the_table)


def admit(event: Event, _player: str) -> Event:
    return event


def pair(event: Event) -> Event:
    players, active = _in_order(event), set(event.active)
    unplayed = _unplayed(event, players)
    edges = _berger(len(players), len(event.rounds)) if _keeps_to_the_table(event) else []
    resting = [players[a] for a, b in edges if b == len(players) and players[a] in active]
    edges = [edge for edge in edges if edge in unplayed]
    if not (edges or resting):
        edges = _catching_up(unplayed)
    games, byes = [], []
    for a, b in edges:
        # With this, everyone starts half of their games, to within one.
        first, second = (players[a], players[b]) if (a + b) % 2 else (players[b], players[a])
        if first in active and second in active:
            games.append(Pairing((first, second)))
        else:
            present, absent = (first, second) if first in active else (second, first)
            byes.append(Pairing((present,), instead_of=absent))
    earlier = event.rounds if _keeps_to_the_table(event) else _without_rests(event)
    pairings = (*games, *byes, *(Pairing((player,)) for player in resting))
    return replace(event, rounds=(*earlier, pairings))


def _in_order(event: Event) -> list[str]:
    entrants = sorted(event.entrants, key=lambda entrant: (entrant.missed, event.lot(entrant.id)))
    return [entrant.id for entrant in entrants]


def _keeps_to_the_table(event: Event) -> bool:
    return not any(entrant.missed for entrant in event.entrants)


def _unplayed(event: Event, players: list[str]) -> set[Edge]:
    met, active = History(event).met, set(event.active)
    return {
        (a, b)
        for (a, one), (b, other) in combinations(enumerate(players), 2)
        if other not in met[one] and (one in active or other in active)
    }


def _berger(field: int, played: int) -> list[Edge]:
    """A round of the Berger table. In an odd field, the node after the last is the bye."""
    last = field - 1 + field % 2
    if played >= last:
        return []
    partners = ((a, (played - a) % last) for a in range(last))
    return [(a, last if a == b else b) for a, b in partners if a <= b]


def _catching_up(unplayed: set[Edge]) -> list[Edge]:
    """Those with the most games left are the last to sit a round out."""
    left = Counter(node for edge in unplayed for node in edge)
    return cheapest_matching({(a, b): -(left[a] ** 2 + left[b] ** 2) for a, b in sorted(unplayed)})


def _without_rests(event: Event) -> list[tuple[Pairing, ...]]:
    """The byes of an odd field are fair only if everyone gets one, which a late entry prevents."""
    return [
        tuple(pairing for pairing in pairings if not pairing.is_bye or pairing.instead_of)
        for pairings in event.rounds
    ]
