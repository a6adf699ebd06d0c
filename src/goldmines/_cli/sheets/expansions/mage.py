"""Mage and Witch. The sum of a completed feature shows that one was on it."""

from collections.abc import Iterator

from ..parts import Deed, Deeds, Run, place_of


def _moved(run: Run) -> Iterator[Deed]:
    for event in run.events:
        if event.subject == "put":
            yield event.player, f"puts the {event.kind} on {place_of(event)}"
        elif event.subject == "dismissed":
            yield event.player, f"takes the {event.kind} off the board"
        elif event.subject == "eaten":
            yield None, f"the dragon eats the {event.kind} on {place_of(event)}"


DEEDS: Deeds = {"mage": _moved, "witch": _moved}
