"""Where games are played: on this machine's cores, or on a Dask cluster."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Protocol, TypeVar

from rich.console import Console

from .._cores import usable_cores
from .referee import dismiss_workers

Task = TypeVar("Task")
Answer = TypeVar("Answer")


class Pool(Protocol):
    def map(self, work: Callable[[Task], Answer], tasks: Iterable[Task]) -> Iterator[Answer]:
        """The answers, as they come."""


class Cores:
    """Its threads only wait for worker processes. They are daemons, so Ctrl-C waits for no game."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs

    def map(self, work: Callable[[Task], Answer], tasks: Iterable[Task]) -> Iterator[Answer]:
        outcomes: queue.Queue[Answer | Exception] = queue.Queue()

        def run(task: Task) -> None:
            try:
                outcomes.put(work(task))
            except Exception as error:
                outcomes.put(error)

        waiting, running = iter(tasks), 0
        while True:
            for task in islice(waiting, self._jobs - running):
                threading.Thread(target=run, args=[task], daemon=True).start()
                running += 1
            if not running:
                return
            try:
                outcome = outcomes.get(timeout=0.2)  # On Windows, Ctrl-C interrupts no wait.
            except queue.Empty:
                continue
            running -= 1
            if isinstance(outcome, Exception):
                raise outcome
            yield outcome


@contextmanager
def open_pool(jobs: int | None, scheduler: str | None, log: Console) -> Iterator[Pool]:
    """Its games get new worker processes, since a bot may have been edited since the last run."""
    if scheduler is None:
        try:
            yield Cores(jobs or usable_cores())
        finally:
            dismiss_workers()
    else:
        from .cluster import open_cluster  # Not at the top, to keep every command quick.

        with open_cluster(scheduler, log) as cluster:
            yield cluster
