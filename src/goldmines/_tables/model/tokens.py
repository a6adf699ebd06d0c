"""What must be beyond guessing: ids, tokens and seeds."""

import hashlib
import secrets
from collections.abc import Mapping
from typing import Self

PLAYER_PREFIX = "player_"
"""How the token of a player's device begins, which spares a guest's every move a search for it."""


class Bearer(str):
    """Tokens with commas between, of which a server has looked up those of players' devices."""

    players: Mapping[str, str]
    """The players' ids, by token."""

    def __new__(cls, tokens: str, players: Mapping[str, str]) -> Self:
        bearer = super().__new__(cls, tokens)
        bearer.players = players
        return bearer


def players_in(tokens: str | None) -> Mapping[str, str]:
    return tokens.players if isinstance(tokens, Bearer) else {}


def new_game_id() -> str:
    """Knowing an id is enough to watch a game."""
    return secrets.token_urlsafe(16)


def logged_id(game_id: str) -> str:
    """Enough to follow a game through the log, and too little to open it."""
    return game_id[:6]


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> int:
    return secrets.randbits(64)


def hash_token(token: str) -> str:
    """Tokens are long and random, so a plain hash protects them."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
