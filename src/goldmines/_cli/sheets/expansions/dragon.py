"""The Princess and the Dragon. Of the dragon's steps, a sheet has those that cost a figure."""

from collections.abc import Iterator

from ..parts import Deed, Deeds, Run, place_of

_BEFORE_THE_FIGURE = ("tile", "mage", "witch")  # A princess's tile has no gold and no bag.


def _eaten(run: Run) -> Iterator[Deed]:
    step = run.events[-1]
    for figure in run.followed_by("return"):
        if figure.cells == step.cells:
            yield step.player, f"feeds the dragon {run.whose(figure)} on {place_of(figure)}"


def _joined(run: Run) -> Iterator[Deed]:
    for event in run.events:
        yield event.player, f"moves the fairy to {event.subject} on {place_of(event)}"


def _sent_home(run: Run) -> Iterator[Deed]:
    """Only the princess sends a figure back so early in a turn, with nothing scored."""
    cause, knight = run.before[-1], run.events[0]
    if cause.kind in _BEFORE_THE_FIGURE:
        yield cause.player, f"has the princess send home {run.whose(knight)} on {place_of(knight)}"


DEEDS: Deeds = {"dragon": _eaten, "fairy": _joined, "return": _sent_home}
