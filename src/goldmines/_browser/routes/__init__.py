"""Those of the server's routes that one device can answer. Only the page calls them."""

from . import backup, coach, games, scorekeeper
from .request import Request, Route, needs_server

ROUTES: dict[str, Route] = games.routes | coach.routes | scorekeeper.routes | backup.routes

__all__ = ["ROUTES", "Request", "needs_server"]
