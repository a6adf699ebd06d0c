"""Crop Circles."""

from collections.abc import Iterator

from ..parts import Deed, Deeds, Run, place_of


def _chosen(run: Run) -> Iterator[Deed]:
    for circle in run.events:
        yield circle.player, f"chooses '{circle.subject}' for the crop circle"
    for added in run.followed_by("figure"):
        yield added.player, f"adds {added.subject} on {place_of(added)}"
    for removed in run.followed_by("return"):
        yield removed.player, f"takes back {removed.subject} from {place_of(removed)}"


DEEDS: Deeds = {"crop": _chosen}
