"""The Ferries."""

from collections.abc import Iterator

from ..parts import Deed, Deeds, Run, place_of


def _laid(run: Run) -> Iterator[Deed]:
    for ferry in run.events:
        yield ferry.player, f"lays the ferry {ferry.subject} at {place_of(ferry)}"


DEEDS: Deeds = {"ferry": _laid}
