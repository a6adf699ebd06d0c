"""Has a worker process play a piece of a generation, here or on a machine of a cluster."""

import queue
from dataclasses import asdict, dataclass
from typing import Any

from .._arena.errors import ArenaError
from .._workers import Worker


@dataclass(frozen=True)
class Piece:
    number: int
    seed: str
    size: int
    """Games, or for a test decks."""
    is_test: bool
    weights: str
    """In Base64. With none, the linear evaluation plays."""


def play(piece: Piece) -> tuple[int, list[Any]]:
    reports: queue.Queue[dict[str, Any] | None] = queue.Queue()
    try:
        worker = Worker(f"{__package__}.playing", reports)
    except OSError as error:
        raise ArenaError(f"cannot start a worker process: {error}") from None
    try:
        worker.send(asdict(piece))
        report = reports.get()
    finally:
        worker.stop()
    if report is None:
        raise ArenaError("a worker process died: run the same command to resume")
    return piece.number, report["games"]
