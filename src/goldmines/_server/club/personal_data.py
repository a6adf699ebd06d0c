"""All that the server holds about a player, to hand over or to erase."""

from collections.abc import Mapping
from typing import Protocol

import sqlalchemy as sa


class Holder(Protocol):
    """A module that stores something about players."""

    def export_player(self, connection: sa.Connection, player_id: str) -> object:
        """As JSON can hold it, with no secret and no hash of one."""

    def erase_player(self, connection: sa.Connection, player_id: str) -> None:
        """Others' results stay whole: the player's id stays valid, and only loses its name."""


HOLDERS: Mapping[str, Holder] = {}
"""By their keys in an export."""
