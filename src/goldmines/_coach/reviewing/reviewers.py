"""Shares a game's turns out among worker processes, and gathers their reviews."""

import json
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from typing import Self

from ..._library.game import Game
from ..._library.records import to_record
from ..effort import Effort
from .one_turn import TurnReview

# A tenth of a normal share. At the lowest priority a busy machine would never finish a review.
NICENESS = 10


class ReviewError(Exception):
    """A worker could not start, or ended before it was done."""


class Reviewers:
    """Leaving its `with` block ends the workers at once, as does the end of this process."""

    def __init__(
        self, game: Game, turns: Sequence[int], effort: Effort, jobs: int, *, humble: bool = False
    ) -> None:
        """With `humble`, they yield the processor to everything else."""
        self.missing = set(turns)
        request = {"record": to_record(game), "effort": asdict(effort)}
        shares = [turns[job::jobs] for job in range(min(jobs, len(turns)))]
        self._requests = [request | {"turns": list(share)} for share in shares]
        self._humble = humble
        self._workers: list[subprocess.Popen[str]] = []
        self._reports: queue.Queue[TurnReview | None] = queue.Queue()

    def __enter__(self) -> Self:
        try:
            for request in self._requests:
                self._workers.append(worker := _start(self._humble))
                threading.Thread(target=self._talk, args=[worker, request], daemon=True).start()
        except OSError as error:
            self.__exit__()
            raise ReviewError(f"cannot start a worker process: {error}") from error
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.kill()
            worker.wait()

    def next_review(self, patience: float) -> TurnReview | None:
        """In whatever order they are done. None if none came in so many seconds."""
        try:
            review = self._reports.get(timeout=patience)
        except queue.Empty:
            return None
        if review is None:
            raise ReviewError("a worker process ended before it was done")
        self.missing.discard(review["turn"])
        return review

    def _talk(self, worker: subprocess.Popen[str], request: dict[str, object]) -> None:
        assert worker.stdin and worker.stdout
        with suppress(OSError, ValueError), worker.stdin, worker.stdout:
            print(json.dumps(request), file=worker.stdin, flush=True)
            for line in worker.stdout:
                self._reports.put(json.loads(line))
            worker.wait()
        if worker.returncode != 0:
            self._reports.put(None)


def _start(humble: bool) -> subprocess.Popen[str]:
    """In a process group of its own, so that Ctrl-C is left to this process."""
    command = [sys.executable, "-P", "-m", f"{__package__}.worker"]
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        flags = (
            subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS * humble
        )
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, creationflags=flags)
    # Not in a session of its own: Linux would give that an equal share, whatever its priority.
    worker = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, process_group=0)
    if humble:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, worker.pid, os.nice(0) + NICENESS)
    return worker
