"""What one client, or one game, may ask of the server. docs/hosting.md lists these."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

from goldmines._library.setup import MAX_NAME_LENGTH

from .errors import StartError


@dataclass(frozen=True, slots=True)
class Limits:
    body_bytes: int = 16 * 1024
    message_bytes: int = 4 * 1024
    name_length: int = MAX_NAME_LENGTH
    chat_length: int = 200
    request_burst: int = 2000
    requests_per_second: float = 200
    game_burst: int = 100
    games_per_hour: float = 600
    player_burst: int = 1200  # The largest event, on one hall's network.
    players_per_hour: float = 600
    guess_burst: int = 20
    guesses_per_hour: float = 60
    analysis_burst: int = 200
    analyses_per_second: float = 3
    sockets: int = 1000
    request_seconds: float = 50
    bot_seconds: float = 1.9


def read_limits(settings: Iterable[str]) -> Limits:
    """From texts such as `chat-length=80`."""
    kinds: dict[str, Any] = {limit.name: limit.type for limit in fields(Limits)}
    chosen = {}
    for setting in settings:
        spelled, _, value = setting.partition("=")
        name = spelled.strip().lower().replace("-", "_")
        if name not in kinds:
            known = ", ".join(kinds).replace("_", "-")
            raise StartError(f"--limit takes NAME=NUMBER, not {setting!r}; the names are {known}")
        try:
            chosen[name] = kinds[name](value)
            if not (chosen[name] > 0 and math.isfinite(chosen[name])):
                raise ValueError
        except (ValueError, OverflowError):
            number = "a whole number" if kinds[name] is int else "a number"
            raise StartError(f"the limit {spelled} must be {number} above 0") from None
    if chosen.get("name_length", 0) > MAX_NAME_LENGTH:
        raise StartError(f"a record holds names of at most {MAX_NAME_LENGTH} characters")
    return Limits(**chosen)
