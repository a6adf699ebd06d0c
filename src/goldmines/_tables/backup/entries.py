"""One of a backup's games, as the page sends it to be restored."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from goldmines import RecordError
from goldmines._coach.reviewing.one_turn import TurnReview
from goldmines._library.json_input import MAX_JSON_BYTES, parse_json
from goldmines._library.records.faults import damaged
from goldmines._library.records.fields import field, typed

from ..errors import unplayable
from ..json_text import Json
from ..model.names import COLOUR_NAMES
from ..model.table import Table
from ..model.tokens import PLAYER_PREFIX, hash_token, players_in
from .portable import table_from
from .reviews import usable_turns
from .values import items, word

MAX_ENTRY_BYTES = MAX_JSON_BYTES
LONGEST_ID = 32
_LONGEST_TOKEN = 64


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    tokens: tuple[str | None, ...]
    """By seat."""
    opener: str | None
    table: Table | None
    """With the tokens in its seats. None if the backup has only a seat in the game."""
    reviewed: list[TurnReview]
    players: Mapping[str, str]
    """The ids of those who are signed in on the device that restores it, by token."""

    @property
    def hashes(self) -> set[str]:
        return {hash_token(token) for token in (*self.tokens, self.opener) if token}


def read_entry(data: bytes, tokens: str | None = None) -> Entry:
    try:
        return _entry(typed(parse_json(data), dict, "a game"), players_in(tokens))
    except RecordError as error:
        raise unplayable(error) from error


def _entry(content: Json, players: Mapping[str, str]) -> Entry:
    game_id = word(content.get("id"), "id", LONGEST_ID)
    tokens, opener = field(content, "tokens", list), _token(content.get("opener"))
    if len(tokens) > len(COLOUR_NAMES):
        raise damaged("it has more tokens than a game has seats")
    tokens = [_seat_token(_token(token), game_id, seat) for seat, token in enumerate(tokens)]
    entry = Entry(game_id, tuple(tokens), opener, None, [], players)
    if content.get("table") is None:
        return entry
    table = table_from(game_id, field(content, "table", dict))
    items(tokens, "tokens", len(table.seats))
    for seat in table.people:
        if token := tokens[seat]:
            table = table.with_seat(seat, token_hash=hash_token(token), by_page=True)
        elif not table.is_over:
            raise damaged("it is unfinished, and lacks the token of a person's seat")
    table = replace(table, opener_hash=opener and hash_token(opener))
    reviewed = usable_turns(content["table"].get("review"), table.game) if table.is_over else ()
    return replace(entry, table=table, reviewed=list(reviewed))


def _seat_token(token: str | None, game_id: str, seat: int) -> str | None:
    """A player's token must not end up in a seat's link, so one is derived from it."""
    is_players = token and token.startswith(PLAYER_PREFIX)
    return hash_token(f"{token} {game_id} {seat}") if is_players else token


def _token(value: Any) -> str | None:
    return None if value is None else word(value, "token", _LONGEST_TOKEN)
