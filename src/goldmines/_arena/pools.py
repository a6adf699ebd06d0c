"""Where games are played: on this machine's cores, or on a Dask cluster."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, Protocol, TypeVar

from .._workers import usable_cores
from .errors import ArenaError
from .referee import dismiss_workers

Task = TypeVar("Task")
Answer = TypeVar("Answer")

_CONNECT_SECONDS = 5
_TASKS_IN_FLIGHT = 1000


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


class Cluster:
    """The scheduler gives a lost worker's games to another."""

    def __init__(self, distributed: Any, client: Any) -> None:
        self._distributed = distributed
        self._client = client

    def map(self, work: Callable[[Task], Answer], tasks: Iterable[Task]) -> Iterator[Answer]:
        waiting = iter(tasks)
        submitted: dict[Any, Task] = {}
        finished = self._distributed.as_completed(loop=self._client.loop)

        def submit(task: Task) -> None:
            future = self._client.submit(work, task, pure=False)
            submitted[future] = task
            finished.add(future)

        for task in islice(waiting, _TASKS_IN_FLIGHT):
            submit(task)
        for future in finished:
            task = submitted.pop(future)
            try:
                answer = future.result()
            except self._distributed.KilledWorker:  # It outlived several workers: start it anew.
                submit(task)
                continue
            except ArenaError:
                raise
            except Exception as error:
                raise ArenaError(f"the cluster failed: {type(error).__name__}: {error}") from None
            yield answer
            for task in islice(waiting, 1):
                submit(task)


@contextmanager
def open_pool(jobs: int | None, scheduler: str | None) -> Iterator[Pool]:
    """Its games get new worker processes, since a bot may have been edited since the last run."""
    if scheduler is None:
        try:
            yield Cores(jobs or usable_cores())
        finally:
            dismiss_workers()
    else:
        with _open_cluster(scheduler) as cluster:
            yield cluster


@contextmanager
def _open_cluster(scheduler: str) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError:
        message = 'a scheduler needs the extra "cluster": pip install ".[cluster]" in a clone'
        raise ArenaError(message) from None
    connect: Any = distributed.Client
    try:
        client = connect(scheduler, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError, RuntimeError) as error:
        raise ArenaError(f"cannot reach the scheduler at {scheduler}: {error}") from None
    with client:
        if not client.nthreads():
            raise ArenaError(f"the scheduler at {scheduler} has no workers")
        client.run(dismiss_workers, on_error="ignore")  # A broken worker fails its first game.
        yield Cluster(distributed, client)
