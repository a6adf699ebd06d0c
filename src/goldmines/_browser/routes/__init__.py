"""Those of the server's routes that one device can answer. Only the page calls them."""

from functools import cache

from . import games
from .request import Request, Route, needs_server

__all__ = ["Request", "all_routes", "needs_server", "route_for"]


def route_for(name: str) -> Route | None:
    return games.routes.get(name) or all_routes().get(name)


@cache
def all_routes() -> dict[str, Route]:
    from . import (
        backup,
        coach,
        editor,
        scorekeeper,
        study,
        teaching,
    )  # A game starts sooner without them.

    parts = (games, coach, scorekeeper, backup, study, editor, teaching)
    return {name: route for part in parts for name, route in part.routes.items()}
