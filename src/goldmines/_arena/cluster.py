"""Plays games on a Dask cluster, and notices when that is lost."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any, TypeVar

from rich.console import Console

from .errors import ArenaError
from .referee import dismiss_workers

Task = TypeVar("Task")
Answer = TypeVar("Answer")

CONNECT_SECONDS = 5.0
ANSWER_SECONDS = 60.0
WORKER_SECONDS = 60.0
"""How long a cluster that has lost every worker has to find one."""

_SECONDS_BETWEEN_CHECKS = 0.5
_TASKS_IN_FLIGHT = 1000
_FAILURES = (Exception, asyncio.CancelledError)


class Cluster:
    """The scheduler gives a lost worker's games to another."""

    def __init__(self, distributed: Any, client: Any, address: str, log: Console) -> None:
        self._distributed = distributed
        self._client = client
        self._address = address
        self._log = log

    def prepare(self) -> None:
        with self._failures_named():
            if not self._has_workers():
                raise ArenaError(f"the scheduler at {self._address} has no workers")
            # A broken worker fails its first game.
            self._client.run(dismiss_workers, on_error="ignore", callback_timeout=ANSWER_SECONDS)

    def map(self, work: Callable[[Task], Answer], tasks: Iterable[Task]) -> Iterator[Answer]:
        outcomes: queue.Queue[tuple[Answer] | BaseException | None] = queue.Queue()
        args = (work, iter(tasks), outcomes)
        # Dask's calls may wait for ever. So a daemon makes them, and this thread keeps watch.
        threading.Thread(target=self._gather, args=args, daemon=True).start()
        with self._failures_named():
            while True:
                try:
                    outcome = outcomes.get(timeout=_SECONDS_BETWEEN_CHECKS)
                except queue.Empty:
                    if not self._has_workers():
                        self._await_a_worker()
                    continue
                if outcome is None:
                    return
                if isinstance(outcome, BaseException):
                    raise outcome
                yield outcome[0]

    def _gather(
        self,
        work: Callable[[Task], Answer],
        waiting: Iterator[Task],
        outcomes: queue.Queue[tuple[Answer] | BaseException | None],
    ) -> None:
        """Puts each answer in `outcomes`, and at the end None or an error."""
        submitted: dict[Any, Task] = {}

        def submit(task: Task) -> None:
            future = self._client.submit(work, task, pure=False)
            submitted[future] = task
            finished.add(future)

        try:
            finished = self._distributed.as_completed(loop=self._client.loop)
            for task in islice(waiting, _TASKS_IN_FLIGHT):
                submit(task)
            for future in finished:
                task = submitted.pop(future)
                try:
                    outcomes.put((future.result(),))
                except self._distributed.KilledWorker:  # It outlived several workers: start anew.
                    submit(task)
                    continue
                for task in islice(waiting, 1):
                    submit(task)
        except _FAILURES as error:
            outcomes.put(error)
        else:
            outcomes.put(None)

    def _await_a_worker(self) -> None:
        news = f"The cluster has no workers left. Waiting {WORKER_SECONDS:g} seconds for one."
        self._log.print(news, soft_wrap=True)
        deadline = time.monotonic() + WORKER_SECONDS
        while not self._has_workers():
            if time.monotonic() > deadline:
                raise ArenaError(f"the scheduler at {self._address} has lost all its workers")
            time.sleep(_SECONDS_BETWEEN_CHECKS)
        self._log.print("A worker has joined, and the games go on.", soft_wrap=True)

    def _has_workers(self) -> bool:
        try:
            return bool(self._client.nthreads(callback_timeout=ANSWER_SECONDS))
        except OSError:
            raise self._lost() from None

    @contextmanager
    def _failures_named(self) -> Iterator[None]:
        try:
            yield
        except ArenaError:
            raise
        except _FAILURES as error:
            is_cut = isinstance(error, self._distributed.comm.CommClosedError)
            if is_cut or self._client.status != "running":
                raise self._lost() from None
            raise ArenaError(f"the cluster failed: {type(error).__name__}: {error}") from None

    def _lost(self) -> ArenaError:
        return ArenaError(f"lost the connection to the scheduler at {self._address}")


@contextmanager
def open_cluster(address: str, log: Console) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError:
        message = 'a scheduler needs the extra "cluster": pip install ".[cluster]" in a clone'
        raise ArenaError(message) from None
    connect: Any = distributed.Client
    with _silenced("distributed"), _silenced("distributed.client"):
        try:
            client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise ArenaError(f"cannot reach the scheduler at {address}: {error}") from None
        try:
            cluster = Cluster(distributed, client, address, log)
            cluster.prepare()
            yield cluster
        finally:
            with suppress(OSError):
                client.close()


@contextmanager
def _silenced(name: str) -> Iterator[None]:
    """Dask logs each failure with a traceback, and we report it in words."""
    logger = logging.getLogger(name)
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        logger.setLevel(level)
