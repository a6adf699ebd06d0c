"""The review of a whole game, as objects."""

from dataclasses import dataclass
from typing import Any

from .._coach.effort import Effort
from .._coach.positions import turns_of
from .._coach.reviewing.as_json import review_json
from .._coach.reviewing.reviewers import Reviewers
from .._cores import usable_cores
from .._library.checking import checked_integer
from .._library.game import Game
from .._library.move import Move
from ._checking import checked_budget

_MOST_JOBS = 1024


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """On one player's part in a turn."""

    player: int
    best: tuple[Move, ...]
    loss: float
    luck: float
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnReview(Verdict):
    """One placed tile, with the verdict on the player who laid it."""

    turn: int
    played: tuple[Move, ...]
    chances: tuple[float, ...]
    others: tuple[Verdict, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Totals:
    mistakes: int
    loss: float
    luck: float


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerReview(Totals):
    """The totals are those of the player's own turns."""

    turns: int
    out_of_turn: Totals


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    turns: tuple[TurnReview, ...]
    players: tuple[PlayerReview, ...]
    turning_points: tuple[int, ...]


def review(
    game: Game,
    *,
    seconds: float | None = None,
    simulations: int | None = None,
    seed: int = 0,
    jobs: int | None = None,
) -> Review:
    """What `goldmines review --json` prints. The budget is for each turn.

    It works in so many processes, by default one for each core, which end with the call.
    """
    budget = checked_budget(game, seconds, simulations, seed)
    jobs = usable_cores() if jobs is None else checked_integer("jobs", jobs, 1, _MOST_JOBS)
    numbers = [turn.number for turn in turns_of(game)]
    with Reviewers(game, numbers, Effort.of_review(game.expansions, *budget), jobs) as reviewers:
        report = review_json(game, sorted(reviewers, key=lambda turn: turn["turn"]))
    return Review(
        turns=tuple(map(_turn, report["turns"])),
        players=tuple(
            PlayerReview(**each | {"out_of_turn": Totals(**each["out_of_turn"])})
            for each in report["players"]
        ),
        turning_points=tuple(report["turning_points"]),
    )


def _turn(turn: dict[str, Any]) -> TurnReview:
    return TurnReview(
        **_verdict(turn),
        turn=turn["turn"],
        played=tuple(map(Move.parse, turn["played"])),
        chances=tuple(turn["chances"]),
        others=tuple(Verdict(**_verdict(other)) for other in turn["others"]),
    )


def _verdict(verdict: dict[str, Any]) -> dict[str, Any]:
    return {key: verdict[key] for key in ("player", "loss", "luck")} | {
        "best": tuple(map(Move.parse, verdict["best"])),
        "reasons": tuple(verdict["reasons"]),
    }
