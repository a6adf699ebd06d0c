"""The Messengers."""

from collections.abc import Iterator

from ..parts import Deed, Deeds, Run


def _read(run: Run) -> Iterator[Deed]:
    for message in run.events:
        yield message.player, f"reads the message '{message.subject}'"


def _extra_turn(run: Run) -> Iterator[Deed]:
    for turn in run.events:
        if turn.subject == "message":
            yield turn.player, "takes the message's extra turn"


DEEDS: Deeds = {"message": _read, "extra_turn": _extra_turn}
SINGULARS = {"knights": "knight", "farmers": "farmer"}
