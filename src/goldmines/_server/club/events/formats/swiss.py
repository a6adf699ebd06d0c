"""Swiss: players with equal wins meet, and nobody meets twice."""

import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from goldmines._tables.errors import refusal

from ..model import Event, Pairing
from ..standings import Standing, standings
from .history import History
from .matching import Edge, cheapest_matching

MOST_ROUNDS = 50
MOST_EXTRA_STARTS = 2

# What a pairing costs, gravest first. Each outweighs a whole round of those below it.
_SECOND_BYE, _UNFAIR_START, _BYE_WINS, _WINS_APART, _SAME_START = (
    10**power for power in (28, 24, 20, 12, 7)
)
_SMALLEST_BRACKET = 32
_ROUNDS_AHEAD = 8
_TRIES = 200
_TRIES_OF_THE_BEST = 10


def planned_rounds(event: Event) -> int:
    """No more than a round robin would take. Left unsaid, enough to leave one player unbeaten."""
    field = len(event.entrants)
    wanted = event.swiss_rounds or (field - 1).bit_length()
    return max(min(wanted, field - 1 + field % 2), len(event.rounds))


def admit(event: Event, _player: str) -> Event:
    if len(event.rounds) >= planned_rounds(event):
        raise refusal("entries_closed")
    return event


def pair(event: Event) -> Event:
    history, active = History(event), set(event.active)
    rows = [row for row in standings(event) if row.player in active]
    rows.sort(key=lambda row: (row.merit, event.lot(row.player)), reverse=True)
    nodes = len(rows) + len(rows) % 2
    later = min(planned_rounds(event) - len(event.rounds) - 1, _ROUNDS_AHEAD)
    if len(event.rounds) + later >= nodes // 2:  # Until then there is always a way.
        edges = _with_foresight(_costs(rows, history), nodes, later)
    else:
        edges = _in_brackets(rows, history, len(event.rounds))
    if 2 * len(edges) < nodes:
        raise refusal("no_pairing_left")
    games = [history.seated(rows[a].player, rows[b].player) for a, b in edges if b < len(rows)]
    byes = [Pairing((rows[a].player,)) for a, b in edges if b == len(rows)]
    return replace(event, rounds=(*event.rounds, (*games, *byes)))


def _in_brackets(rows: list[Standing], history: History, played: int) -> list[Edge]:
    """A matching takes cubic time, so a large field is cut into runs of the standings.

    In each, everyone has yet to meet half of the others, so it can always be paired (Dirac).
    """
    size = max(_SMALLEST_BRACKET, 2 * played + 2)
    cuts = [0, *range(size, len(rows) - size + 1, size), len(rows)]
    return [
        (first + a, first + b)
        for first, end in pairwise(cuts)
        for a, b in cheapest_matching(_costs(rows[first:end], history))
    ]


def _costs(rows: list[Standing], history: History) -> dict[Edge, int]:
    """Of each game that may be played. In an odd field, the node after the last is the bye."""
    costs = {}
    for a, row in enumerate(rows):
        met, starts = history.met[row.player], history.starts[row.player]
        for b, other in enumerate(rows[a + 1 :], a + 1):
            if other.player not in met:
                apart = round(2 * (row.wins - other.wins))
                clash = _clash(starts, history.starts[other.player])
                costs[a, b] = _WINS_APART * apart**2 + clash + b - a
        if len(rows) % 2:
            # Someone who has only just come should play, if another with no win can sit out.
            wins = round(4 * row.wins) + (not met)
            repeated = _SECOND_BYE * history.byes[row.player]
            costs[a, len(rows)] = repeated + _BYE_WINS * wins + 4 * (len(rows) - a)
    return costs


def _clash(starts: int, other_starts: int) -> int:
    """If both are due to start, or neither is, one of them gets further from an even share."""
    if starts * other_starts <= 0:
        return 0
    worsened = min(abs(starts), abs(other_starts)) + 1
    return _SAME_START + _UNFAIR_START * max(worsened - MOST_EXTRA_STARTS, 0)


def _with_foresight(costs: dict[Edge, int], nodes: int, later: int) -> list[Edge]:
    """The best round after which the later ones can still be paired.

    In a small field the best round can be a dead end: six players may be left as two groups of
    three, who have each met all of the other group.
    """
    chance = random.Random(0)
    best = chosen = cheapest_matching(costs)
    fresh = {edge for edge, cost in costs.items() if cost < _SECOND_BYE}
    furthest = -1
    for tried in range(_TRIES if 2 * len(best) == nodes else 0):
        blur = _WINS_APART * tried if tried < _TRIES // 2 else _SECOND_BYE // nodes**2
        blurred = {edge: cost + chance.randint(0, blur) for edge, cost in costs.items()}
        edges = best if tried < _TRIES_OF_THE_BEST else cheapest_matching(blurred)
        if (reached := _rounds_in(fresh - set(edges), nodes, later, chance)) > furthest:
            chosen, furthest = edges, reached
        if reached == later:
            break
    return chosen


def _rounds_in(unplayed: Iterable[Edge], nodes: int, most: int, chance: random.Random) -> int:
    """How many whole rounds one random attempt makes of those games."""
    costs = {edge: chance.randrange(1000) for edge in sorted(unplayed)}
    for made in range(most):
        edges = cheapest_matching(costs)
        if 2 * len(edges) < nodes:
            return made
        for edge in edges:
            del costs[edge]
    return most
