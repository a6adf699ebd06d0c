"""Worker processes, for the arena's games and the coach's reviews.

A request and a report are each one line of JSON. `Worker` is the parent's end, and `serve` the
worker's. Unlike those of `multiprocessing`, they can be started from a Dask worker.
"""

import json
import os
import queue
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import IO, Any, NoReturn

Report = Callable[[Mapping[str, Any]], None]

_ENCODING = "utf-8"


class Worker:
    """Runs a module that calls `serve`. Its reports go into a queue, and then None when it ends."""

    def __init__(self, module: str, reports: queue.Queue[Any], niceness: int = 0) -> None:
        self._group = ProcessGroup()
        command = [sys.executable, "-P", "-m", module]
        self._process = self._group.start(
            command, niceness, stdin=PIPE, stdout=PIPE, encoding=_ENCODING
        )
        threading.Thread(target=_listen, args=[self._process.stdout, reports], daemon=True).start()

    def send(self, request: Mapping[str, Any]) -> None:
        with suppress(OSError):  # It has ended, and the queue says so.
            print(json.dumps(request), file=self._process.stdin, flush=True)

    def stop(self) -> None:
        """End it at once, and whatever it has started."""
        self._group.end()


if sys.platform == "win32":
    from subprocess import BELOW_NORMAL_PRIORITY_CLASS, CREATE_NEW_PROCESS_GROUP

    class ProcessGroup:
        """Ctrl-C does not reach it. Windows itself ends it when the console is closed."""

        def start(self, command: list[str], niceness: int = 0, **streams: Any) -> Popen[Any]:
            flags = CREATE_NEW_PROCESS_GROUP | (BELOW_NORMAL_PRIORITY_CLASS if niceness else 0)
            self._process = Popen(command, creationflags=flags, **streams)
            return self._process

        def end(self) -> None:
            _end(self._process)

else:

    class ProcessGroup:
        """Ctrl-C does not reach it, and it ends whole when this process does, even by SIGKILL.

        A worker that is stuck in C code can notice nothing. So the group's leader is a shell that
        waits for its input to close, which the system does for us, and then kills the group.
        It has no session of its own: Linux would give that an equal share, whatever its priority.
        """

        def start(self, command: list[str], niceness: int = 0, **streams: Any) -> Popen[Any]:
            watch = "trap '' HUP; read _; kill -s KILL 0"
            self._watchdog = Popen(watch, shell=True, stdin=PIPE, process_group=0)
            try:
                self._process = Popen(command, process_group=self._watchdog.pid, **streams)
            except OSError:
                _end(self._watchdog)
                raise
            if niceness:
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, self._process.pid, os.nice(0) + niceness)
            return self._process

        def end(self) -> None:
            if self._watchdog.returncode is None:  # Until then, nobody else can have its id.
                with suppress(OSError):
                    os.killpg(self._watchdog.pid, signal.SIGKILL)
            _end(self._watchdog)
            _end(self._process)


def _end(process: Popen[Any]) -> None:
    process.kill()
    process.wait()
    with suppress(OSError):
        if process.stdin:
            process.stdin.close()


def _listen(lines: IO[str], reports: queue.Queue[Any]) -> None:
    with lines, suppress(ValueError):  # A worker that is killed may leave half a line.
        for line in lines:
            reports.put(json.loads(line))
    reports.put(None)


def serve(answer: Callable[[dict[str, Any], Report], None]) -> NoReturn:
    """Answer each request with any number of reports. The process ends when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    # The work gets other streams, so that what it prints or reads cannot spoil the messages.
    requests = os.fdopen(os.dup(0), encoding=_ENCODING)
    reports = os.fdopen(os.dup(1), "w", encoding=_ENCODING)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Standard error can take any character in any encoding, and holds no line back.
    sys.stdout = sys.stderr
    inbox: queue.Queue[dict[str, Any] | None] = queue.Queue()

    def end_with_parent() -> None:
        _listen(requests, inbox)
        os._exit(0)  # The work may be hanging.

    def report(fields: Mapping[str, Any]) -> None:
        try:
            print(json.dumps(fields), file=reports, flush=True)
        except OSError:
            os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
    while (request := inbox.get()) is not None:
        answer(request, report)
    os._exit(0)
