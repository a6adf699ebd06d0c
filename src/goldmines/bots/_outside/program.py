"""A running program that answers each line with one, and that is ended whole."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
import threading
import weakref
from contextlib import suppress
from typing import IO, cast

from ..._library.errors import brief
from ..._terminal import escaped
from ..._workers import ProcessGroup

MAX_ANSWER_BYTES = 2**20
_REMARK_BYTES_A_MOVE = 2**16
_SECONDS_TO_END = 1.0


def command_words(command: str) -> list[str]:
    """As a shell would split it, with the program looked up. Raises `ValueError`."""
    try:
        words = shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise ValueError(f"cannot read the command {brief(command)}: {error}") from None
    if not words:
        raise ValueError("cmd: needs a command after it, as in cmd:node bot.js")
    # So `goldmines` is found also where its environment is not activated.
    path = os.pathsep.join([*os.get_exec_path(), sysconfig.get_path("scripts")])
    if not (program := shutil.which(words[0], path=path)):
        raise ValueError(f"there is no program {brief(words[0])} that can be run")
    return [program, *words[1:]]


class Program:
    def __init__(self, words: list[str]) -> None:
        group, pipe = ProcessGroup(), subprocess.PIPE
        try:
            self._process = group.start(words, stdin=pipe, stdout=pipe, stderr=pipe)
        except OSError as error:
            raise ValueError(f"could not be started: {error}") from None
        self._requests = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        self._remarks = _Remarks(cast(IO[bytes], self._process.stderr))
        self.stop = weakref.finalize(self, _end, group, self._answers)

    def ask(self, line: str) -> bytes:
        """If no line comes back, the `ValueError` says what the program did."""
        self._remarks.room = _REMARK_BYTES_A_MOVE
        with suppress(OSError):  # It has ended, which the reading finds out.
            self._requests.write(f"{line}\n".encode())
            self._requests.flush()
        answer = self._answers.readline(MAX_ANSWER_BYTES + 1)
        if len(answer) > MAX_ANSWER_BYTES:
            raise ValueError("flooded its output: it wrote a line of more than 1 MiB")
        if not answer:
            raise ValueError(self._how_it_ended())
        return answer

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_END)
        except subprocess.TimeoutExpired:
            return "closed its output"
        self.stop()  # Its children may hold its standard error open.
        self._remarks.join(_SECONDS_TO_END)
        ending = f"was ended by signal {-status}" if status < 0 else f"ended with status {status}"
        return (
            f"{ending}, after saying: {self._remarks.last:.300}" if self._remarks.last else ending
        )


def _end(group: ProcessGroup, answers: IO[bytes]) -> None:
    group.end()
    answers.close()


class _Remarks(threading.Thread):
    """Passes a program's standard error on as plain text, and drops a flood of it."""

    def __init__(self, lines: IO[bytes]) -> None:
        super().__init__(daemon=True)
        self._lines = lines
        self.room = _REMARK_BYTES_A_MOVE
        self.last = ""
        self.start()

    def run(self) -> None:
        with self._lines:
            while line := self._lines.readline(_REMARK_BYTES_A_MOVE):
                if self.room > 0:
                    self.room -= len(line)
                    text = line.decode(errors="replace").rstrip().expandtabs()
                    self.last = text.strip() or self.last
                    print(escaped(text), file=sys.stderr)
