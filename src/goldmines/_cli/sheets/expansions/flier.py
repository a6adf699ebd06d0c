"""The Flier."""

from collections.abc import Iterator

from ...._library.parts import CELL
from ..parts import Deed, Deeds, Run, place_of


def _flown(run: Run) -> Iterator[Deed]:
    for roll in run.events:
        result = f"no figure placed at {CELL.write(roll.cells[-1])}"
        for landing in run.followed_by("figure"):
            result = f"{landing.subject} on {place_of(landing)}"
        yield roll.player, f"rolls {roll.subject}: {result}"


DEEDS: Deeds = {"roll": _flown}
