"""Writes a file whole or not at all."""

import os
import stat
from pathlib import Path


def write_whole(path: Path, content: str | bytes) -> None:
    """Whatever goes wrong, a file that was there stays as it was."""
    data = content.encode() if isinstance(content, str) else content
    try:
        mode = _mode_of(path)
        if mode is None or stat.S_ISREG(mode):
            _replace(path.resolve(), data, mode)
        else:  # A pipe or a device must not be replaced.
            path.write_bytes(data)
    except OSError as error:  # Name the caller's file, not the draft.
        raise OSError(error.errno, error.strerror, str(path)) from None


def _mode_of(path: Path) -> int | None:
    """`None` if nothing is there. Unlike `exists`, it reports a loop of links as an `OSError`."""
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None


def _replace(target: Path, data: bytes, mode: int | None) -> None:
    draft = target.with_name(f".goldmines-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            draft.chmod(stat.S_IMODE(mode))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
