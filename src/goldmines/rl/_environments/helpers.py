"""The threads that help to step a batch. All batches share them.

They are no `ThreadPoolExecutor`, which refuses work once the main thread has ended.
"""

import os
from queue import SimpleQueue
from threading import RLock, Thread

from .._core.stepper import Stepper

alone = RLock()
"""Held while a batch's games are touched, since a step lets other threads run, and even fork."""

_requests: SimpleQueue[Stepper | None] = SimpleQueue()
_threads: list[Thread] = []
ask = _requests.put


def start(wanted: int) -> int:
    """Returns how many of them there are. Where the system gives no more, fewer will do."""
    while len(_threads) < wanted:
        thread = Thread(target=_help, name="goldmines-batch", daemon=True)
        try:
            thread.start()
        except RuntimeError:
            break
        _threads.append(thread)
    return min(wanted, len(_threads))


def _help() -> None:
    while stepper := _requests.get():
        stepper.catch_up()
        del stepper  # Or it would keep a batch's memory while it waits.


def _stop_before_fork() -> None:
    """A child has none of its parent's threads. Both start new ones when they next need them."""
    alone.acquire()
    for _ in _threads:
        _requests.put(None)
    while _threads:
        _threads.pop().join()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_stop_before_fork, after_in_parent=alone.release, after_in_child=alone.release
    )
