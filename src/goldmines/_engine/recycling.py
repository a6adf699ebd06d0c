"""Reuses the states of copies that were dropped. New memory costs several times the copying."""

from . import codes as c
from . import native
from .census import Census
from .state import State


class Recycler:
    """It keeps a ring of the states that it has given out, and gives again one that only it holds.

    The ring grows only where they are in use, so it holds about as many as a search once needed.
    """

    def __init__(self) -> None:
        self.ring: list[State] = []
        self.last = 0
        # Compiled, a copy is played on only with the GIL held, so one working space serves all.
        self.census = Census() if c.COMPILED else None

    def take(self, rules: int) -> State:
        """A state with room for these rules, which may hold any earlier position."""
        size = len(self.ring)
        for step in range(min(size, c.RECYCLER_GLANCE)):
            # From a little way back, since the latest are still in the processor's cache.
            index = (self.last + step + (size - 1) * c.RECYCLER_LOOK_BACK) % size
            if native.has_one_owner(self.ring, index):
                self.last = index
                return self.ring[index]
        state = State(rules, self.census)
        if c.COMPILED:
            self.keep(state)
        return state

    def keep(self, state: State) -> None:
        """It goes beyond those seen in use, or a run of long-lived ones would bar the way."""
        passed = c.RECYCLER_GLANCE - c.RECYCLER_LOOK_BACK
        self.last = (self.last + passed) % max(len(self.ring), 1)
        if len(self.ring) < c.RECYCLED_STATES:
            self.ring.insert(self.last, state)
        else:
            self.ring[self.last] = state
