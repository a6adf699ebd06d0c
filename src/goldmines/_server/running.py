"""Running the server until it is told to stop."""

import gc
import logging
import math
import signal
import socket
import sys
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sa
import uvicorn

from .accepting import LoopThatKeepsAccepting
from .connections import PingedWhenSilent, TimedProtocol, WaitingRoom
from .limits import Limits
from .listening import Reach
from .storage import Store
from .web import create_app

SECONDS_BETWEEN_PINGS = 30.0
SECONDS_FOR_A_PONG = 10.0
MOST_OPEN_FILES = 10_000
SPARE_FILES = 64  # For the database, the log and the pipes to the coach's workers.
LOOP: Any = LoopThatKeepsAccepting if sys.platform == "win32" else "auto"

logger = logging.getLogger(__name__)


def create_server(engine: sa.Engine, reach: Reach, limits: Limits) -> uvicorn.Server:
    room = WaitingRoom(limits.request_seconds, _allow_many_files() - SPARE_FILES)
    protocol: Any = partial(TimedProtocol, room=room)
    config = uvicorn.Config(
        create_app(Store(engine), reach, limits),
        # Below this level uvicorn logs addresses, and a game's address lets anyone watch it.
        log_level="warning",
        log_config=None,
        access_log=False,
        server_header=False,
        # Without a proxy, a client could name any address as its own and dodge the limits.
        proxy_headers=reach.public_url is not None,
        lifespan="on",
        loop=LOOP,
        http=protocol,
        ws=PingedWhenSilent,
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,  # It would take a fifth of a move's time, for 5 KB saved.
        ws_ping_interval=SECONDS_BETWEEN_PINGS,
        ws_ping_timeout=SECONDS_FOR_A_PONG,
        timeout_keep_alive=math.ceil(limits.request_seconds),
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)


def run(server: uvicorn.Server, listener: socket.socket, log_level: str) -> None:
    """Takes the process over. Ctrl-C and SIGTERM let the requests in hand finish."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("goldmines").setLevel(log_level.upper())
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A collection pauses every game. So young ones stay small, full ones rare, and the code out.
    gc.freeze()
    gc.set_threshold(2000, 5, 500)
    # A commit gives up the GIL many times, and each time waits this long for a busy event loop.
    sys.setswitchinterval(0.001)
    with suppress(KeyboardInterrupt):
        server.run([listener])
    logger.info("Stopped")


def _allow_many_files() -> int:
    """Returns how many files and sockets the process may then have open."""
    if sys.platform == "win32":
        return MOST_OPEN_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_OPEN_FILES)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return max(soft, wanted)
