"""Brings the next game of a batch into the processor's cache, while this one is worked on.

Thousands of games outgrow the cache. A processor waits for only so many lines at once, so asking
for all of a game stalls it for as long as not asking. So a step calls `fetch_more` all along.
"""

from typing import Any

from ..._engine import codes as c
from ..._engine.native import zeros
from . import codes as t
from . import pointers


class Lookahead:
    def __init__(self) -> None:
        self.forget()
        if not c.COMPILED:
            self.start, self.length = zeros(t.SPANS), zeros(t.SPANS)

    def aim(self, start: Any, length: int) -> None:
        """Add a span of bytes, to be fetched after the others."""
        self.start[self.spans] = start
        self.length[self.spans] = length
        self.spans += 1

    def forget(self) -> None:
        self.spans = self.span = self.place = 0

    def fetch_more(self) -> None:
        if self.span < self.spans:
            pointers.fetch(self.start[self.span], self.place, t.BYTES_A_FETCH)
            self.place += t.BYTES_A_FETCH
            if self.place >= self.length[self.span]:
                self.span += 1
                self.place = 0
