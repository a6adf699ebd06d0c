"""The process in which bots play, so that one that hangs or crashes can be ended.

It reads one request a line, and writes one report a line, both as JSON.
"""

import json
import os
import queue
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from .._library.errors import IllegalMove
from .._library.game import Game
from ..bots import NAMES, create

Report = Callable[..., None]


def describe(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error!s:.300} ({place.filename}, line {place.lineno})"


def check(options: dict[str, Any], report: Report) -> None:
    report(waiting_for=0, loading=True, moves=[])
    try:
        create(**options)
    except ValueError as error:
        report(done=True, forfeit=0, reason=str(error), moves=[])
    except BaseException as error:
        report(done=True, forfeit=0, reason=f"it raised {describe(error)}", moves=[])
    else:
        report(done=True, moves=[])


def play(settings: dict[str, Any], options: list[dict[str, Any]], report: Report) -> None:
    game = Game(**settings)
    seat, reported = 0, 0

    def new_moves() -> list[str]:
        nonlocal reported
        moves = game.moves[reported:]
        reported += len(moves)
        return [str(move) for move in moves]

    @contextmanager
    def on_the_clock(*, loading: bool) -> Iterator[None]:
        is_watched = options[seat]["name"] not in NAMES  # Ours are not, which saves the cost.
        if is_watched:
            report(waiting_for=seat, loading=loading, moves=new_moves())
        yield
        if is_watched:
            report(waiting_for=None, moves=[])

    bots = []
    try:
        for seat in range(game.players):
            with on_the_clock(loading=True):
                bots.append(create(**options[seat]))
        while not game.is_over:
            seat = game.to_move
            unseen_deck = game.reshuffled(options[seat]["seed"] ^ len(game._moves))
            with on_the_clock(loading=False):
                move = bots[seat].choose(unseen_deck)
            try:
                game.play(move)
            except IllegalMove as error:
                reason = f"played an illegal move: {error}"
                return report(done=True, forfeit=seat, reason=reason, moves=new_moves())
    except BaseException as error:  # Even `sys.exit` in a bot must not end the tournament.
        return report(
            done=True, forfeit=seat, reason=f"raised {describe(error)}", moves=new_moves()
        )
    return report(done=True, moves=new_moves())


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The tournament decides what Ctrl-C means.
    # The bots get other streams, so that what they print or read cannot spoil the reports.
    requests, reports = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.path.insert(0, "")
    inbox: queue.Queue[str] = queue.Queue()

    def listen() -> None:
        for line in requests:
            inbox.put(line)
        os._exit(0)  # The tournament is gone, and a bot may be hanging.

    def report(**fields: object) -> None:
        print(json.dumps(fields), file=reports, flush=True)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        request = json.loads(inbox.get())
        if "check" in request:
            check(request["check"], report)
        else:
            play(request["game"], request["bots"], report)


if __name__ == "__main__":
    main()
