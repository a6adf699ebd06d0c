"""A review for a terminal, and as JSON."""

from collections.abc import Sequence
from typing import Any

from rich.table import Table

from ..._coach.reviewing.one_turn import TurnReview
from ..._coach.reviewing.summary import GRADES, grade_of, totals, turning_points, with_result
from ..._library.game import Game
from ..._terminal import PlainConsole
from .parts import names_of, new_table
from .reasons import reason_text, text


def review_json(game: Game, turns: Sequence[TurnReview]) -> dict[str, Any]:
    turns = with_result(turns, game)
    shown = ("turn", "player", "played", "best", "loss", "luck", "chances")
    return {
        "turns": [
            {key: value for key, value in turn.items() if key in shown}
            | {"reasons": _reasons(game, turn)}
            for turn in turns
        ],
        "players": totals(turns, game.players),
        "turning_points": [point["turn"] for point in turning_points(turns)],
    }


def print_review(game: Game, turns: Sequence[TurnReview]) -> None:
    out, names = PlainConsole(), names_of(game)
    if not turns:
        out.print("There is no turn to review.")
        return
    turns = with_result(turns, game)
    table = new_table(["Turn", "Player", "Played"], ["Loss", "Luck", "Chance"])
    for turn in turns:
        player = turn["player"]
        table.add_row(
            str(turn["turn"]),
            names[player],
            "; ".join(turn["played"]),
            f"{turn['loss']:.1f}" if turn["loss"] else "",
            f"{turn['luck']:+.1f}",
            f"{turn['chances'][player]:.0%}",
        )
    out.print(table)
    for turn in turns:
        if turn["loss"] >= GRADES["slip"]:
            grade = grade_of(turn["loss"])
            out.print(f"{_heading(turn, names)}: a {grade}, by {turn['loss']:.1f} points")
            played, best = "; ".join(turn["played"]), "; ".join(turn["best"])
            for line in [f"Played was {played}", f"Better was {best}", *_reasons(game, turn)]:
                out.print(f"  {line}")
    _print_turning_points(turns, names)
    out.print(_totals(turns, names))


def _print_turning_points(turns: Sequence[TurnReview], names: Sequence[str]) -> None:
    out, by_number = PlainConsole(), {turn["turn"]: turn for turn in turns}
    if points := turning_points(turns):
        out.line()
        out.print(text("review.turning_points"))
    for point in points:
        turn = by_number[point["turn"]]
        was, now = (
            chances[turn["player"]] for chances in (turn["chances_before"], turn["chances"])
        )
        cause = text(f"review.cause.{point['cause']}")
        out.print(f"  {_heading(turn, names)}: {cause}, from {was:.0%} to {now:.0%}")


def _totals(turns: Sequence[TurnReview], names: Sequence[str]) -> Table:
    table = new_table(["Player"], ["Points lost", "A turn", "Mistakes", "Luck"])
    for name, own in zip(names, totals(turns, len(names)), strict=True):
        mean = own["loss"] / max(own["turns"], 1)
        table.add_row(
            name, f"{own['loss']:.1f}", f"{mean:.2f}", str(own["mistakes"]), f"{own['luck']:+.1f}"
        )
    return table


def _heading(turn: TurnReview, names: Sequence[str]) -> str:
    return f"Turn {turn['turn']}, {names[turn['player']]}"


def _reasons(game: Game, turn: TurnReview) -> list[str]:
    lead_in = {"played": "The turn played", "best": "The better turn"}
    return [
        f"{lead_in[reason['about']]} {reason_text(reason, turn['player'], names_of(game))}"
        for reason in turn["reasons"]
    ]
