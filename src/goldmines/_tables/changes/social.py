"""What passes between the players, and leaves the game's version alone."""

from dataclasses import replace

from goldmines._library.checking import is_printable

from ..errors import refusal
from ..model.table import Table
from ..model.tokens import new_game_id

CHAT_LINES_KEPT = 50


def say(table: Table, seats: set[int], text: str, longest: int) -> Table:
    """At a shared screen, the first of its seats speaks for all."""
    if len(text) > longest:
        raise refusal("chat_too_long", limit=longest)
    line = " ".join(text.split())
    if not line or not all(map(is_printable, line)):
        raise refusal("bad_request", field="text", reason="should be a line of printable text")
    number = table.chat[-1][0] + 1 if table.chat else 1
    return replace(table, chat=(*table.chat, (number, min(seats), line))[-CHAT_LINES_KEPT:])


def offer_rematch(table: Table, tokens: str | None) -> Table:
    """The first offer names the next game, so that everyone who accepts arrives at that one."""
    table.held_by(tokens)
    if not table.is_over:
        raise refusal("not_over")
    if not all(table.seats[n].token_hash or table.seats[n].player for n in table.people):
        raise refusal("players_elsewhere")
    return table if table.rematch else replace(table, rematch=new_game_id())
