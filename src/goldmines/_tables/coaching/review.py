"""A review, and how far it has got."""

from dataclasses import dataclass
from typing import Literal

from goldmines._coach.reviewing.one_turn import TurnReview

State = Literal["none", "waiting", "running", "done", "cancelled", "failed"]


@dataclass(frozen=True, slots=True)
class Review:
    state: State
    turns: list[TurnReview]
