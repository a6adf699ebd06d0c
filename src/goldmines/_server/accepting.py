"""Accepts connections on Windows, where neither of asyncio's loops does it well enough.

The Proactor loop closes a listening socket for good when one client gives up before it is accepted
(cpython#93821), and the selector loop holds only 512 sockets. So a thread accepts, and the Proactor
loop does the rest.
"""

import asyncio
import logging
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

if sys.platform == "win32":
    from asyncio import ProactorEventLoop as _Loop
else:  # So that it can be tested anywhere.
    from asyncio import SelectorEventLoop as _Loop

_SECONDS_TO_NOTICE_CLOSING = 0.2
# A client that has gone fails one call, with any of many errors. A lack of memory fails them all.
_FAILURES_BEFORE_A_PAUSE = 1000
_SECONDS_OF_A_PAUSE = 1.0

ProtocolFactory = Callable[[], asyncio.BaseProtocol]

logger = logging.getLogger(__name__)


class LoopThatKeepsAccepting(_Loop):
    async def create_server(  # type: ignore[override]
        self, protocol_factory: ProtocolFactory, *, sock: socket.socket, backlog: int, **_: Any
    ) -> "_Acceptor":
        """Only as uvicorn calls it here: with a socket, and without TLS."""
        sock.listen(backlog)
        return _Acceptor(self, sock, protocol_factory)


class _Connection(socket.socket):
    def shutdown(self, how: int, /) -> None:
        """After a reset this fails, and the Proactor loop would log that and never close it."""
        with suppress(OSError):
            super().shutdown(how)


class _Acceptor:
    def __init__(self, loop: _Loop, listener: socket.socket, factory: ProtocolFactory) -> None:
        self._loop = loop
        self._listener = listener
        self._factory = factory
        self._closing = threading.Event()
        listener.settimeout(_SECONDS_TO_NOTICE_CLOSING)
        self._thread = threading.Thread(target=self._accept_until_closed, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()

    async def wait_closed(self) -> None:
        await asyncio.to_thread(self._thread.join)

    def _accept_until_closed(self) -> None:
        failures = 0
        while not self._closing.is_set():
            try:
                accepted, _ = self._listener.accept()
            except TimeoutError:
                failures = 0
            except OSError as error:
                failures += 1
                if failures % _FAILURES_BEFORE_A_PAUSE == 0:
                    logger.warning("Cannot accept connections: %s", error)
                    self._closing.wait(_SECONDS_OF_A_PAUSE)
            else:
                failures = 0
                connection = _Connection(fileno=accepted.detach())
                asyncio.run_coroutine_threadsafe(self._serve(connection), self._loop)

    async def _serve(self, connection: socket.socket) -> None:
        if self._closing.is_set():
            connection.close()
            return
        try:
            await self._loop.connect_accepted_socket(self._factory, connection)
        except OSError:  # Its client has gone already.
            connection.close()
