"""A review, and how far it has got."""

from dataclasses import dataclass
from typing import Literal

from goldmines._coach.reviewing.one_turn import TurnReview

State = Literal["none", "waiting", "running", "done", "cancelled", "failed"]


@dataclass(frozen=True, slots=True)
class Review:
    state: State
    turns: list[TurnReview]

    @property
    def is_taken_care_of(self) -> bool:
        return self.state in ("waiting", "running", "done")
