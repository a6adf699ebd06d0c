"""The two ways to a device's token: as a new player, or with a player's code."""

from collections.abc import Mapping
from dataclasses import dataclass

import sqlalchemy as sa

from goldmines._tables.json_text import Json

from ..limits import Limits
from .codes import DEVICE, INVITATION, RECOVERY, RESCUE, use_code
from .devices import SignedIn, add_device
from .guesses import guess_code
from .players import add_player, player_with


@dataclass(frozen=True, slots=True)
class Caller:
    address: str
    user_agent: str
    limits: Limits


def register(
    connection: sa.Connection, caller: Caller, name: str, invitation: str | None
) -> Json | None:
    """None for a wrong invitation. One is not used up by a name that is taken."""
    if invitation is not None:
        code = guess_code(connection, caller.limits, caller.address, invitation, INVITATION)
        if code is None:
            return None
        use_code(connection, code)
    player = add_player(connection, name)
    return {"id": player.id, "token": add_device(connection, player.id, caller.user_agent)}


def sign_in(
    connection: sa.Connection, caller: Caller, typed: str, present: Mapping[str, SignedIn]
) -> Json | None:
    """None for a wrong code. `present` has those who are signed in on the device already."""
    code = guess_code(connection, caller.limits, caller.address, typed, DEVICE, RESCUE, RECOVERY)
    if code is None:
        return None
    player = player_with(connection, code.player_id)
    token = next((token for token, known in present.items() if known.id == player.id), None)
    if token is None:
        use_code(connection, code)
        token = add_device(connection, player.id, caller.user_agent)
    return {"id": player.id, "name": player.name, "token": token}
