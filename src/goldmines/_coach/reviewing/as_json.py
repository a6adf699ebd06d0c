"""A review as programs get it, with its reasons in English."""

from collections.abc import Sequence
from typing import Any

from ..._library.game import Game
from ..._library.showing import names_of
from ..explaining.english import sentence, text
from .one_turn import TurnReview, Verdict
from .summary import sums, totals, turning_points, with_result

_SHOWN = ("player", "best", "loss", "luck")


def review_json(game: Game, turns: Sequence[TurnReview]) -> dict[str, Any]:
    turns = with_result(turns, game)
    return {
        "turns": [
            {"turn": turn["turn"], "played": turn["played"], "chances": turn["chances"]}
            | _verdict_json(game, turn)
            | {"others": [_verdict_json(game, other) for other in turn.get("others", ())]}
            for turn in turns
        ],
        "players": _players_json(turns, game.players),
        "turning_points": [point["turn"] for point in turning_points(turns)],
    }


def _players_json(turns: Sequence[TurnReview], players: int) -> list[dict[str, Any]]:
    """Programs rely on a player's sums being those of their own turns, so the rest stand apart."""
    others = [other for turn in turns for other in turn.get("others", ())]
    return [
        {"turns": whole["turns"], **sums(turns, player), "out_of_turn": sums(others, player)}
        for player, whole in enumerate(totals(turns, players))
    ]


def _verdict_json(game: Game, verdict: Verdict) -> dict[str, Any]:
    shown = {key: value for key, value in verdict.items() if key in _SHOWN}
    return shown | {"reasons": reasons_of(game, verdict)}


def reasons_of(game: Game, verdict: Verdict) -> list[str]:
    said = [sentence(reason, verdict["player"], names_of(game)) for reason in verdict["reasons"]]
    if said and "wins" in verdict:
        was, now = (round(100 * win) for win in verdict["wins"])
        key = "review.only_points" if was == now else "review.chance_cost"
        said.append(text(key, was=was, now=now).removesuffix("."))
    return said
