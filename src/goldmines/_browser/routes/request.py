"""What a route is given."""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from goldmines._tables.errors import Refusal
from goldmines._tables.json_text import Json
from goldmines._tables.model.seating import Seated
from goldmines._tables.model.table import Table

from ..games import Games
from ..reviews import Reviews


@dataclass(frozen=True)
class Request:
    games: Games
    reviews: Reviews
    id: str
    """Of the game in its path, if there is one."""
    query: Mapping[str, str]
    token: str | None
    content: bytes

    @cached_property
    def body(self) -> Any:
        return json.loads(self.content)

    async def table(self) -> Table:
        return await self.games.get(self.id)

    async def start(self, seated: Seated) -> Json:
        if seated.table.open_seats:
            raise needs_server()
        await self.games.add(seated.table)
        return {"id": seated.table.id, "tokens": seated.tokens}


Route = Callable[[Request], Awaitable[object]]


class Routes(dict[str, Route]):
    def at(self, method_and_path: str) -> Callable[[Route], Route]:
        return lambda route: self.setdefault(method_and_path, route)


def needs_server() -> Refusal:
    return Refusal("needs_server", "this needs a server", {})
