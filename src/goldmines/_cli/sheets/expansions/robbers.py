"""The Robbers."""

from collections.abc import Iterator

from ..parts import Deed, Deeds, Run


def _moved(run: Run) -> Iterator[Deed]:
    for event in run.events:
        cause, number = str(event.subject).split()
        if cause == "robbed":
            yield event.player, f"robs {run.names[int(number)]}"
        elif cause == "carried":
            yield event.player, f"has the robber carried to space {number}"
        else:
            yield event.player, f"puts the robber on space {number}"


DEEDS: Deeds = {"robber": _moved}
