"""Shares a game's turns out among worker processes, and gathers their reviews."""

import queue
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Self

from ..._library.game import Game
from ..._library.records import to_record
from ..._workers import Worker
from ..effort import Effort
from .one_turn import TurnReview

# A tenth of a normal share. At the lowest priority a busy computer would never finish a review.
NICENESS = 10


class ReviewError(RuntimeError):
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
        self._niceness = NICENESS if humble else 0
        self._workers: list[Worker] = []
        self._reports: queue.Queue[TurnReview | None] = queue.Queue()

    def __enter__(self) -> Self:
        try:
            for _ in self._requests:
                self._workers.append(Worker(f"{__package__}.worker", self._reports, self._niceness))
        except OSError as error:
            self.__exit__()
            raise ReviewError(f"cannot start a worker process: {error}") from error
        for worker, request in zip(self._workers, self._requests, strict=True):
            worker.send(request)
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.stop()

    def __iter__(self) -> Iterator[TurnReview]:
        while self.missing:
            if review := self.next_review(patience=0.5):  # On Windows a wait is deaf to Ctrl-C.
                yield review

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
