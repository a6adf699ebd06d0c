"""Each line's reasons, as sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence

from .._coach.explaining.english import sentence
from .._coach.explaining.reasons import Reason, reasons_json, why_better, why_good
from .._coach.judging.analyst import Analyst
from .._coach.positions import Moves, after, events_since, turn_so_far
from .._library.game import Game
from .._library.showing import names_of

_THIS = "This turn"
_MOST_COMPARED = 5  # A comparison tries every tile that may come next, which takes a while.


def reasons_for(analyst: Analyst, game: Game, turns: Sequence[Moves]) -> Iterator[tuple[str, ...]]:
    """What each does and, for those that follow the best, one thing that sets them apart."""
    so_far, player, names = turn_so_far(game), game.to_move, names_of(game)
    if so_far is None:
        yield from (_scored(game, turn) for turn in turns)
        return
    start, made = so_far
    for place, turn in enumerate(turns):
        merits = why_good(analyst, start, made + turn, None, player)
        said = [
            sentence(each, player, names, _THIS)
            for each in reasons_json(_specific(merits) if place else merits)
        ]
        if 0 < place < _MOST_COMPARED:
            faults = why_better(analyst, start, made + turns[0], made + turn, player)
            for each in reasons_json(_specific(faults)[:1]):
                subject = "The first line" if each["about"] == "best" else _THIS
                said.append(sentence(each, player, names, subject))
        yield tuple(dict.fromkeys(said)) or _scored(game, turn)


def _specific(reasons: list[Reason]) -> list[Reason]:
    """Without the one that says only that a turn comes out ahead."""
    return [reason for reason in reasons if reason.fact.kind != "outlook"]


def _scored(game: Game, turn: Moves) -> tuple[str, ...]:
    """Where nothing stands out, or the game starts within the turn and so has no earlier board."""
    position, points = game._blind(), Counter[int]()
    for event in events_since(position, after(position, turn)):
        if event.kind == "score" and event.player is not None:
            points[event.player] += event.points
    said = [
        f"{_THIS} scores {count} point{'s' * (count != 1)} for {names_of(game)[player]}"
        for player, count in points.items()
    ]
    return tuple(said) or (f"{_THIS} scores nothing yet",)
