"""Has a worker process play each game, and gives the result whatever the bots do."""

import atexit
import queue
import threading
from contextlib import suppress
from typing import Any

from .._library.game import Game
from .._library.results import MAX_TAG_LENGTH
from .._terminal import escaped
from .._workers import Worker
from ..bots._reports import MoveReport
from .errors import ArenaError
from .result import Result
from .schedule import Match

# A worker that dies may have been killed from outside, so its game is played again.
_ATTEMPTS = 3
_PATIENCE_FOR_LOADING = 120.0
_PATIENCE_FOR_STARTING = 10.0  # Of a program, which only its first answer shows to be ready.


class _WatchedWorker:
    """It plays one game after another, and is ended if a bot keeps it waiting too long."""

    def __init__(self) -> None:
        self._reports: queue.Queue[dict[str, Any] | None] = queue.Queue()
        try:
            self._process = Worker(f"{__package__}.worker", self._reports)
        except OSError as error:
            raise ArenaError(f"cannot start a worker process: {error}") from None
        self.is_dismissed = False
        _running.add(self)

    def ask(self, request: dict[str, Any], patience: float) -> dict[str, Any]:
        """The last report, with all the moves. It lacks `done` if the worker died."""
        self._process.send(request)
        moves: list[str] = []
        report: dict[str, Any] = {}
        while not report.get("done"):
            seat = report.get("waiting_for")
            is_loading = report.get("loading")
            limit = max(patience, _PATIENCE_FOR_LOADING) if is_loading else patience
            limit += _PATIENCE_FOR_STARTING if report.get("starting") else 0
            try:
                news = self._reports.get(timeout=None if seat is None else limit)
            except queue.Empty:
                self.stop()
                task = "to load" if is_loading else "over one move"
                reason = f"took more than {limit:g} seconds {task}"
                forfeit = {"forfeit": seat, "reason": reason, "out_of_time": True}
                return {"done": True, "moves": moves, **forfeit}
            if news is None:
                self.stop()
                break
            report = news
            moves += report["moves"]
        return report | {"moves": moves}

    def stop(self) -> None:
        _running.discard(self)
        self._process.stop()


_running: set[_WatchedWorker] = set()
_idle: list[_WatchedWorker] = []
_exiting = threading.Event()


@atexit.register
def _stop_workers() -> None:
    """And starts no more. On Windows nothing else would end one that is stuck in C code."""
    _exiting.set()
    for worker in list(_running):
        worker.stop()


def dismiss_workers() -> None:
    """Each ends once it has no game, so that later games load their bots afresh."""
    for worker in list(_running):
        worker.is_dismissed = True
    with suppress(IndexError):
        while True:
            _idle.pop().stop()


def _ask(request: dict[str, Any], patience: float) -> dict[str, Any]:
    for _ in range(_ATTEMPTS):
        if _exiting.is_set():
            raise ArenaError("the tournament was stopped")
        try:
            worker = _idle.pop()
        except IndexError:
            worker = _WatchedWorker()
        report = worker.ask(request, patience)
        if worker in _running and worker.is_dismissed:
            worker.stop()
        elif worker in _running:
            _idle.append(worker)
        if report.get("done"):
            return report
    if report.get("waiting_for") is None:
        raise ArenaError(f"a worker process died {_ATTEMPTS} times over one game")
    return report | {"forfeit": report["waiting_for"], "reason": "ended its own process"}


def check_bot(options: dict[str, Any]) -> None:
    report = _ask({"check": options}, _PATIENCE_FOR_LOADING)
    if "reason" in report:
        raise ArenaError(f"{options['name']} cannot play: {report['reason']}")


def play(match: Match) -> tuple[Result, Game]:
    return _outcome(match, _ask({"game": match.game, "bots": match.bots}, match.patience))


def play_with_reports(match: Match) -> tuple[Result, Game, list[MoveReport]]:
    """With what the bots said of each move, unless one of them forfeited."""
    report = _ask({"game": match.game, "bots": match.bots, "move_reports": True}, match.patience)
    return *_outcome(match, report), report.get("move_reports", [])


def _outcome(match: Match, report: dict[str, Any]) -> tuple[Result, Game]:
    game = Game(**match.game)
    for move in report["moves"]:
        game.play(move)
    forfeit, reason = report.get("forfeit"), report.get("reason")
    if forfeit is not None:
        _end_by_forfeit(game, forfeit, str(reason), report.get("out_of_time", False))
    return Result(match.number, match.seats, list(game.scores), forfeit, reason), game


def _end_by_forfeit(game: Game, seat: int, reason: str, out_of_time: bool) -> None:
    """A bot that fails has resigned, as far as a record can say. A tag holds the rest."""
    game.forfeit(seat, "time" if out_of_time else "resigned")
    game.tags["termination"] = escaped(f"The bot {reason}")[:MAX_TAG_LENGTH]
    if not game.is_over:
        game.end_now(score=False)
