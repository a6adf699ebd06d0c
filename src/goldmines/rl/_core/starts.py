"""Where a layout's appended tables begin."""

from collections.abc import Mapping

from ..._engine import codes as c
from ..._engine.native import zeros
from . import codes as t


class Starts:
    def __init__(self, columns: Mapping[int, int], actions: Mapping[int, int]) -> None:
        """Each maps a TABLE_ code to a place in its array."""
        if not c.COMPILED:
            self.column = zeros(t.APPENDED_TABLES)
            self.action = zeros(t.APPENDED_TABLES)
        for table, column in columns.items():
            self.column[table] = column
        for table, action in actions.items():
            self.action[table] = action
