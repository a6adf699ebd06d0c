"""A process that reviews some turns of a game, and reports each when it is done."""

from typing import Any

from ..._library.records import from_record
from ..._workers import Report, serve
from ..effort import Effort
from ..positions import turns_of
from .one_turn import review_turn


def _review(request: dict[str, Any], report: Report) -> None:
    for turn in turns_of(from_record(request["record"]), request["turns"]):
        report(review_turn(turn, Effort(**request["effort"])))


if __name__ == "__main__":
    serve(_review)
