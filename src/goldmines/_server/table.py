"""A game on the server: who sits at it, what they agreed, and how far it has got."""

import hashlib
import secrets
from dataclasses import dataclass

from goldmines import Game

from .errors import refusal


@dataclass(frozen=True, slots=True)
class Seat:
    colour: int
    name: str | None = None
    """Without one, the page calls the seat after its colour or its bot."""
    bot: str | None = None
    token_hash: str | None = None


@dataclass(frozen=True, slots=True)
class Options:
    show_projected: bool = True
    show_remaining: bool = True
    guided: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    version: int
    seats: tuple[Seat, ...]
    options: Options
    game: Game

    @property
    def bot_to_move(self) -> str | None:
        return None if self.game.is_over else self.seats[self.game.to_move].bot

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise refusal("token_missing")
        given = hash_token(token)
        for number, seat in enumerate(self.seats):
            if seat.token_hash is not None and secrets.compare_digest(seat.token_hash, given):
                return number
        raise refusal("token_unknown")

    def check_version(self, version: int) -> None:
        if version != self.version:
            raise refusal("stale_version", version=self.version)


def new_game_id() -> str:
    """Knowing an id is enough to watch a game, so it must be beyond guessing."""
    return secrets.token_urlsafe(16)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> int:
    return secrets.randbits(64)


def hash_token(token: str) -> str:
    """Tokens are long and random, so a plain hash protects them."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
