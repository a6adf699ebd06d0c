"""Has a worker process play each game, and gives the result whatever the bots do."""

import atexit
import json
import os
import queue
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import IO, Any

from .._library.game import Game
from .result import Result
from .schedule import ArenaError, Match

# A worker that dies may have been killed from outside, so its game is played again.
_ATTEMPTS = 3
_PATIENCE_FOR_LOADING = 120.0


class _Worker:
    def __init__(self) -> None:
        command = [sys.executable, "-P", "-m", "goldmines._arena.worker"]
        # In a session of its own, so that whatever a bot starts can be ended with it. Windows has
        # only groups, which at least keep Ctrl-C from it.
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        _running.add(self)
        self.is_dismissed = False
        self._reports: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._listen, args=[self._process.stdout], daemon=True).start()

    def _listen(self, reports: IO[str]) -> None:
        with reports:
            for line in reports:
                self._reports.put(line if line.endswith("\n") else None)
        self._reports.put(None)

    def ask(self, request: dict[str, Any], patience: float) -> dict[str, Any]:
        """The last report, with all the moves. It lacks `done` if the worker died."""
        with suppress(OSError):
            print(json.dumps(request), file=self._process.stdin, flush=True)
        moves: list[str] = []
        report: dict[str, Any] = {}
        while not report.get("done"):
            seat = report.get("waiting_for")
            is_loading = report.get("loading")
            limit = max(patience, _PATIENCE_FOR_LOADING) if is_loading else patience
            try:
                line = self._reports.get(timeout=None if seat is None else limit)
            except queue.Empty:
                self.stop()
                task = "to load" if is_loading else "over one move"
                reason = f"took more than {limit:g} seconds {task}"
                return {"done": True, "forfeit": seat, "reason": reason, "moves": moves}
            if line is None:
                self.stop()
                break
            report = json.loads(line)
            moves += report["moves"]
        return report | {"moves": moves}

    def stop(self) -> None:
        _running.discard(self)
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            if self._process.stdin:
                self._process.stdin.close()


_running: set[_Worker] = set()
_idle: list[_Worker] = []
_exiting = threading.Event()


@atexit.register
def _stop_workers() -> None:
    """A worker whose bot is stuck in C code would never notice that the tournament is gone."""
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
            worker = _Worker()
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
    report = _ask({"game": match.game, "bots": match.bots}, match.patience)
    game = Game(**match.game)
    for move in report["moves"]:
        game.play(move)
    scores = list(game.scores)
    return Result(
        match.number, match.seats, scores, report.get("forfeit"), report.get("reason")
    ), game
