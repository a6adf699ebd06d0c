"""Keeps the result of each step in `build/site`, under a hash of all that it was made from."""

import hashlib
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "src" / "goldmines"
FOLDER = ROOT / "build" / "site"


def report(progress: str) -> None:
    print(progress, file=sys.stderr, flush=True)


@contextmanager
def locked() -> Iterator[None]:
    FOLDER.mkdir(parents=True, exist_ok=True)
    lock = FileLock(FOLDER / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        report("Waiting for another build of the site.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def cached(step: str, inputs: object, make: Callable[[Path], object]) -> Path:
    """The folder that `make` has filled for these inputs, which `repr` must spell out in full.

    It gets its name only once it is whole, and then replaces the step's earlier result.
    """
    folder = FOLDER / step / hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
    if not folder.exists():
        unfinished = FOLDER / f"{step}.unfinished"
        _discard(unfinished)
        (unfinished / folder.name).mkdir(parents=True)
        make(unfinished / folder.name)
        _discard(folder.parent)
        unfinished.rename(folder.parent)
    return folder


def finished(folder: Path) -> Path:
    """Where the folder that `make` is filling will be."""
    return folder.parent.with_suffix("") / folder.name


def _discard(folder: Path) -> None:
    """It is renamed first, so that an interruption leaves no part of it under its own name."""
    rubbish = folder.with_suffix(".rubbish")
    shutil.rmtree(rubbish, ignore_errors=True)
    if folder.exists():
        shutil.rmtree(folder.rename(rubbish))
