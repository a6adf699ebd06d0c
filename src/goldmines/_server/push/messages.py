"""What a notification says, in the page's own words."""

import json
import time
from functools import cache

from goldmines._page_files import LOCALES, texts
from goldmines._tables.model.clock import DAY_SECONDS
from goldmines._tables.model.table import Seat, Table
from goldmines._tables.model.tokens import hash_token

from .delivery import Message

LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir()))
LIFETIME_SECONDS = 7 * DAY_SECONDS

_texts = cache(texts)


def your_turn(table: Table, language: str) -> Message:
    """For the seat that is to move."""
    words, game = _texts(language), table.game
    *others, last = (
        _name_of(seat, language) for n, seat in enumerate(table.seats) if n != game.to_move
    )
    names = str(words["and"]).format(first=", ".join(others), last=last) if others else last
    title = words.get(f"turn.{game.phase}_you", words["turn.of_you"])
    return _message(table, language, title, str(words["alert.with"]).format(names=names))


def challenge(table: Table, language: str) -> Message:
    words, host = _texts(language), table.seats[min(table.hosts)]
    body = words["terms.rated" if table.options.rated else "listing.casual"]
    return _message(table, language, str(words["challenge.from"]).format(name=host.name), body)


def _message(table: Table, language: str, title: object, body: object) -> Message:
    content = {"title": title, "body": body, "lang": language, "game": table.id}
    deadline = table.clock and table.clock.deadline
    lifetime = min(deadline - time.time(), LIFETIME_SECONDS) if deadline else LIFETIME_SECONDS
    topic = hash_token(table.id)[:32]  # The service reads it, and the id would let it watch.
    return Message(json.dumps(content, ensure_ascii=False), topic, max(round(lifetime), 1))


def _name_of(seat: Seat, language: str) -> str:
    key = f"bot.{seat.bot}" if seat.bot else f"colour.{seat.colour}"
    return seat.name or str(_texts(language)[key])
