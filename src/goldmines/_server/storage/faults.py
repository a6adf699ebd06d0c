"""Tells a fault of a few rows from one of the whole database, and waits for neither for long."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

from sqlalchemy.exc import DBAPIError

from goldmines._tables.errors import MESSAGES, Refusal

PATIENCE_SECONDS = 8.0
LOCK_PATIENCE_SECONDS = 2.0
_LONGEST_PAUSE_SECONDS = 0.25

_LOCK_NOT_AVAILABLE = "55P03"
_DATA_OR_INDEX_CORRUPTED = ("XX001", "XX002")
_NOT_TEXT = "Could not decode to UTF-8"

logger = logging.getLogger(__name__)
Result = TypeVar("Result")


class StorageFailed(Refusal):
    def __init__(self) -> None:
        super().__init__("storage_failed", MESSAGES["storage_failed"], {})


class Locked(StorageFailed):
    """Someone else holds what the statement needs. Nothing was changed."""


class Damaged(StorageFailed):
    """A page that the statement needs is corrupt. The others may be sound."""


def fault_of(error: Exception) -> StorageFailed:
    original = error.orig if isinstance(error, DBAPIError) else error
    state = getattr(original, "sqlstate", None)
    if state == _LOCK_NOT_AVAILABLE:
        return Locked()
    is_corrupt = getattr(original, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
    if is_corrupt or state in _DATA_OR_INDEX_CORRUPTED or cause_of(error).startswith(_NOT_TEXT):
        return Damaged()
    return StorageFailed()


def cause_of(error: Exception) -> str:
    """Without what may quote a row, and with it a deck."""
    words = str(error.orig if isinstance(error, DBAPIError) else error)
    return words.partition("\n")[0].partition(" with text ")[0]


async def retry_while_locked(attempt: Callable[[], Awaitable[Result]]) -> Result:
    """The wait is here and not in the database, where it would hold a thread and a connection."""
    give_up_at, pause = time.monotonic() + LOCK_PATIENCE_SECONDS, 0.005
    while True:
        try:
            return await attempt()
        except Locked:
            if time.monotonic() > give_up_at:
                logger.error("A lock in the database was held for over %g s", LOCK_PATIENCE_SECONDS)
                raise
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)


async def in_thread(
    work: Callable[..., Result], *arguments: Any, executor: Executor | None = None
) -> Result:
    """A database that hangs is as good as down. Its work may yet be done, which a retry finds."""
    loop = asyncio.get_running_loop()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await retry_while_locked(
                lambda: loop.run_in_executor(executor, work, *arguments)
            )
    except TimeoutError:
        logger.error("The database has not answered for %g s", PATIENCE_SECONDS)
        raise StorageFailed from None
