"""Those of the server's routes that one device can answer. Only the page calls them."""

from . import coach, games, scorekeeper
from .request import Request, Route, needs_server

ROUTES: dict[str, Route] = games.routes | coach.routes | scorekeeper.routes

__all__ = ["ROUTES", "Request", "needs_server"]
