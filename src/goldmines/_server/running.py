"""Running the server until it is told to stop."""

import socket

import sqlalchemy as sa
import uvicorn

from .storage import Store
from .web import create_app
from .web.guard import is_loopback
from .web.socket import MAX_MESSAGE_BYTES


def create_server(engine: sa.Engine, listener: socket.socket) -> uvicorn.Server:
    """A server to be started with `run([listener])`."""
    app = create_app(Store(engine), loopback_only=is_loopback(listener.getsockname()[0]))
    config = uvicorn.Config(
        app,
        # Below this level uvicorn logs addresses, and a game's address lets anyone watch it.
        log_level="warning",
        access_log=False,
        server_header=False,
        lifespan="on",
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE_BYTES,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
