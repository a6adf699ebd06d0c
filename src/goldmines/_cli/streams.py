"""Standard output and error, for when the disk is full, the pipe closed or the terminal gone."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO, NoReturn, TextIO, cast

from .output import warn


class _OutputLost(Exception):
    """No `OSError`, which a command would blame on a file of its own."""


@contextmanager
def watched_streams() -> Iterator[None]:
    """Losing the results ends the command with the cause. Losing its remarks does not stop it."""
    sys.stdout = _watched(sys.stdout, _give_up)
    sys.stderr = _watched(sys.stderr, lambda _: None)
    try:
        yield
    except _OutputLost as lost:
        if not isinstance(lost.__cause__, BrokenPipeError):  # A reader such as `head` had enough.
            warn(f"goldmines: cannot write to standard output: {lost}")
        sys.exit(1)


def _give_up(error: OSError) -> NoReturn:
    raise _OutputLost(error.strerror) from error


def _watched(stream: TextIO, on_failure: Callable[[OSError], None]) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    return io.TextIOWrapper(
        _WatchedBuffer(stream, on_failure),  # type: ignore[type-var]
        encoding=stream.encoding,
        errors="replace",  # Not every terminal can show every name.
        write_through=True,
    )


class _WatchedBuffer(io.BufferedIOBase):
    """Below the text, where it also sees what Click writes past `sys.stdout`."""

    def __init__(self, stream: io.TextIOWrapper, on_failure: Callable[[OSError], None]) -> None:
        self._stream = stream
        self._buffer = cast(BinaryIO, stream.buffer)
        self._on_failure = on_failure

    def write(self, data: Any) -> int:
        try:
            rest = bytes(data)
            while rest:  # With `python -u`, a disk that fills up takes only a part.
                rest = rest[self._buffer.write(rest) :]
            self._buffer.flush()
        except OSError as error:
            # What is still buffered would fail again when Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            self._on_failure(error)
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()
