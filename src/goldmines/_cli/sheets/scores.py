"""A game's score sheet, for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.table import Table

from ..._library.game import Game
from ..._library.parts import CELL
from ..._library.results import ENDED_EARLY, FORFEIT, PLAYED_OUT
from ..._library.showing import names_of
from ..._library.values import Event, Term
from ..._terminal import PlainConsole
from .expansions import DEEDS, HOLDINGS, SINGULARS
from .parts import Run, new_table

_SINGULAR = {"tiles": "tile", "pennants": "pennant", "cities": "city", **SINGULARS}
_FORFEITS = {"resigned": "resigned", "time": "ran out of time"}


def print_score_sheet(game: Game) -> None:
    out, names = PlainConsole(), names_of(game)
    out.print(_heading(game))
    for name, text in game.tags.items():
        out.print(f"{name}: {text}", soft_wrap=True)
    if rows := list(_rows(game.events, names)):
        log = new_table(["Turn", "Player", "What", "Sum"], ["Points"])
        for row in rows:
            log.add_row(*row)
        out.print(log)
    out.print(_totals(game, names))
    for line in _outcome(game, names):
        out.print(line, soft_wrap=True)


def _heading(game: Game) -> str:
    rules = ["base game", *game.expansions]
    if not game.farmers:
        rules.append("no farmers")
    if game.tiny_city != 4:
        rules.append(f"{game.tiny_city} points for a two-tile city")
    return f"{game.players} players: {', '.join(rules)}"


def _rows(events: Sequence[Event], names: Sequence[str]) -> Iterator[tuple[str, ...]]:
    runs = [list(run) for _, run in groupby(events, lambda e: (e.kind, e.turn, e.final))]
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        when = "end" if run[0].final else str(run[0].turn)
        if deeds := DEEDS.get(run[0].kind):
            for player, deed in deeds(Run(before, run, after, names)):
                yield when, "" if player is None else names[player], deed
        for event in run:
            if told := _what_sum_and_points(event):
                yield when, names[event.player or 0], *told


def _what_sum_and_points(event: Event) -> tuple[str, ...]:
    if event.kind == "score":
        place = f" at {CELL.write(event.spot[0])}" if event.spot else ""
        return f"{event.subject}{place}", ", ".join(map(_term, event.terms)), str(event.points)
    return (f"discards {event.subject}",) if event.kind == "discard" else ()


def _term(term: Term) -> str:
    if term.name in _SINGULAR:
        return f"{_counted(term.count, term.name)} × {term.each}"
    return f"{term.name.replace('_', ' ')} {term.points:+}"


def _counted(count: int, plural: str) -> str:
    return f"{count} {_SINGULAR[plural] if count == 1 else plural}"


def _totals(game: Game, names: Sequence[str]) -> Table:
    table = new_table([""], names)
    for category, points in game.breakdown.items():
        if any(points):
            table.add_row(category.capitalize(), *map(str, points))
    table.add_row("Total", *map(str, game.scores), style="bold")
    for expansion, (heading, held) in HOLDINGS.items():
        if expansion in game.expansions:
            table.add_row(heading, *map(str, held(game)))
    return table


def _outcome(game: Game, names: Sequence[str]) -> Iterator[str]:
    for player, reason in game.forfeits.items():
        yield f"{names[player]} {_FORFEITS[reason]}."
    if game.ending is None:
        yield f"Unfinished: turn {game.turn}, {game.phase} phase, {names[game.to_move]} to move."
        return
    yield {
        PLAYED_OUT: "The game was played to its end.",
        ENDED_EARLY: "The game was ended early, and then scored.",
        FORFEIT: "The game ended by forfeit, with no final scoring.",
    }[game.ending]
    winners = " and ".join(names[player] for player in game.winners)
    yield f"{winners} {'wins' if len(game.winners) == 1 else 'share the win'}."
