"""One module for each format. Each has `pair`, `planned_rounds` and `admit`."""

from typing import Protocol

from ..model import Event, Format
from . import knockout, round_robin, swiss


class Rules(Protocol):
    def pair(self, event: Event) -> Event:
        """With its next round added."""

    def planned_rounds(self, event: Event) -> int:
        """How many rounds it will have had at its end, if the field stays as it is."""

    def admit(self, event: Event, player: str) -> Event:
        """Makes room for a late entry, or refuses it."""


FORMATS: dict[Format, Rules] = {"swiss": swiss, "round_robin": round_robin, "knockout": knockout}


def is_over(event: Event) -> bool:
    if not event.rounds or event.open_tables:
        return False
    return event.stopped or len(event.rounds) >= FORMATS[event.format].planned_rounds(event)
