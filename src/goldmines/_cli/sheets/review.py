"""A review for a terminal."""

from collections.abc import Sequence

from rich.table import Table

from ..._coach.explaining.english import text
from ..._coach.judging.costs import GRADES
from ..._coach.positions import Moves, Turn, steps, turns_of
from ..._coach.reviewing.as_json import reasons_of
from ..._coach.reviewing.one_turn import TurnReview, Verdict
from ..._coach.reviewing.summary import (
    grade_of,
    totals,
    turning_points,
    verdicts,
    with_result,
)
from ..._library.game import Game
from ..._library.showing import names_of
from ..._terminal import PlainConsole
from .parts import new_table


def print_review(game: Game, turns: Sequence[TurnReview]) -> None:
    out, names = PlainConsole(), names_of(game)
    if not turns:
        out.print("There is no turn to review.")
        return
    turns, in_game = with_result(turns, game), {turn.number: turn for turn in turns_of(game)}
    table = new_table(["Turn", "Player", "Played"], ["Loss", "Luck", "Chance"])
    for turn in turns:
        player = turn["player"]
        table.add_row(
            str(turn["turn"]),
            names[player],
            _line(in_game[turn["turn"]], turn["played"], names),
            f"{turn['loss']:.1f}" if turn["loss"] else "",
            f"{turn['luck']:+.1f}",
            f"{turn['chances'][player]:.0%}",
        )
    out.print(table)
    for turn in turns:
        for verdict in verdicts(turn):
            if verdict["loss"] >= GRADES["slip"]:
                _print_slip(game, in_game[turn["turn"]], turn, verdict)
    _print_turning_points(turns, names)
    out.print(_totals(turns, names))


def _print_slip(game: Game, turn: Turn, review: TurnReview, verdict: Verdict) -> None:
    out, names, loss = PlainConsole(), names_of(game), verdict["loss"]
    heading = _heading(review, verdict["player"], names)
    points = "" if "wins" in verdict else f", by {loss:.1f} points"
    out.print(f"{heading}: a {grade_of(loss)}{points}")
    played, best = (_line(turn, moves, names) for moves in (review["played"], verdict["best"]))
    for line in [f"Played was {played}", f"Better was {best}", *reasons_of(game, verdict)]:
        out.print(f"  {line}")


def _line(turn: Turn, moves: Sequence[str], names: Sequence[str]) -> str:
    """With the rolls and the messages that came, and a name wherever another player takes over."""
    parts, last = [], turn.player
    for step, move in steps(turn.position, _with_chance(turn, moves)):
        parts.append(str(move) if step.to_move == last else f"{names[step.to_move]}: {move}")
        last = step.to_move
    return "; ".join(parts)


def _with_chance(turn: Turn, moves: Sequence[str]) -> Moves:
    return turn.played if moves == turn.as_recorded(turn.played) else turn.from_recorded(moves)


def _print_turning_points(turns: Sequence[TurnReview], names: Sequence[str]) -> None:
    out, by_number = PlainConsole(), {turn["turn"]: turn for turn in turns}
    if points := turning_points(turns):
        out.line()
        out.print(text("review.turning_points"))
    for point in points:
        turn = by_number[point["turn"]]
        player = point["player"]
        was, now = turn["chances_before"][player], turn["chances"][player]
        cause = text(f"review.cause.{point['cause']}")
        out.print(f"  {_heading(turn, player, names)}: {cause}, from {was:.0%} to {now:.0%}")


def _totals(turns: Sequence[TurnReview], names: Sequence[str]) -> Table:
    table = new_table(["Player"], ["Points lost", "A turn", "Mistakes", "Luck"])
    for name, own in zip(names, totals(turns, len(names)), strict=True):
        mean = own["loss"] / max(own["turns"], 1)
        table.add_row(
            name, f"{own['loss']:.1f}", f"{mean:.2f}", str(own["mistakes"]), f"{own['luck']:+.1f}"
        )
    return table


def _heading(turn: TurnReview, player: int, names: Sequence[str]) -> str:
    heading = f"Turn {turn['turn']}, {names[player]}"
    return heading if player == turn["player"] else f"{heading} (out of turn)"
