"""An event as the API and the page are told of it."""

from dataclasses import asdict

from goldmines._tables.json_text import Json

from .entries import takes_entries
from .formats import FORMATS, is_over, knockout
from .model import Event, Pairing
from .standings import Standing, standings


def event_view(event: Event) -> Json:
    over, places = is_over(event), placed(event)
    return {
        "name": event.name,
        "format": event.format,
        "play": event.play,
        "rated": event.settings.get("rated", False),
        "players": [{"id": e.id, "name": e.name, "withdrawn": e.withdrawn} for e in event.entrants],
        "rounds": [round_view(event, number) for number in range(1, len(event.rounds) + 1)],
        "standings": [asdict(row) for row in standings(event)],
        "is_over": over,
        "winners": [row.player for place, row in places if over and place == 1],
        "page": {
            "revision": event.revision,
            "settings": event.settings,
            "planned_rounds": FORMATS[event.format].planned_rounds(event),
            "takes_entries": takes_entries(event),
            "stopped": event.stopped,
            "places": [[row.player, place] for place, row in places],
            "out": [player for player, (_, is_in) in _progress(event).items() if not is_in],
            "tables": [[_details(event, one) for one in tables] for tables in event.rounds],
        },
    }


def summary(event: Event) -> Json:
    """For a list of events."""
    return {
        "id": event.id,
        "name": event.name,
        "format": event.format,
        "play": event.play,
        "players": len(event.entrants),
        "round": len(event.rounds),
        "is_over": is_over(event),
    }


def round_view(event: Event, number: int) -> Json:
    pairings = event.rounds[number - 1]
    return {"round": number, "pairings": [pairing_view(*one) for one in enumerate(pairings, 1)]}


def pairing_view(table: int, pairing: Pairing) -> Json:
    players, result = pairing.players, pairing.result
    scores = result.scores if result else None
    view = {"table": table, "players": players, "scores": scores, "game": pairing.game}
    forfeits = [players[seat] for seat in result.forfeits] if result else []
    return view | {"forfeits": forfeits} if forfeits else view


def placed(event: Event) -> list[tuple[int, Standing]]:
    """Each row with its place, which equals share. A knockout goes first by how far each got."""
    progress = _progress(event)
    rows = [((progress.get(row.player, ()), row.merit), row) for row in standings(event)]
    rows.sort(key=lambda keyed: keyed[0], reverse=True)
    places: dict[object, int] = {}
    return [(places.setdefault(key, place), row) for place, (key, row) in enumerate(rows, 1)]


def _progress(event: Event) -> dict[str, tuple[int, bool]]:
    return knockout.progress(event) if event.format == "knockout" else {}


def _details(event: Event, pairing: Pairing) -> Json:
    """The page knows no rules, so it is told who has won."""
    if not (result := pairing.result):
        return {}
    winners = (player for seat, player in enumerate(pairing.players) if result.wins(seat) == 1)
    winner = knockout.goes_on(pairing) if event.format == "knockout" else next(winners, None)
    return {"winner": winner, "sender": result.sender}
