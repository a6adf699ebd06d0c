"""Runs the coach's short tasks, such as a hint, off the event loop, and only so many at once."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from goldmines._tables.errors import refusal

MOST_WAITING = 64

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Thinkers:
    def __init__(self, share: float = 1) -> None:
        """With a smaller `share` of the usual queue, it says sooner that it is busy."""
        self._share = share
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="coach")
        self._waiting = 0

    async def run(
        self, task: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        if self._waiting >= self._share * MOST_WAITING:
            raise refusal("coach_busy")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(task, *args, **kwargs))
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
