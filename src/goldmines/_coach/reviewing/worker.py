"""A process that reviews some turns of a game. It reads one line of JSON, and writes one a turn."""

import json
import os
import sys
import threading

from ..._library.records import from_record
from ..effort import Effort
from ..positions import turns_of
from .one_turn import review_turn


def main() -> None:
    line = sys.stdin.readline()
    if not line.endswith("\n"):
        return
    threading.Thread(target=_end_with_parent, daemon=True).start()
    request = json.loads(line)
    for turn in turns_of(from_record(request["record"])):
        if turn.number in request["turns"]:
            review = review_turn(turn, Effort(**request["effort"]))
            try:
                print(json.dumps(review), flush=True)
            except OSError:
                os._exit(0)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # Nothing more is sent, so this returns when the pipe closes.
    os._exit(0)


if __name__ == "__main__":
    main()
