"""Closes the connections that fall silent. Left alone, uvicorn waits for a request for ever."""

import asyncio
from typing import TYPE_CHECKING, Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

if TYPE_CHECKING:
    from uvicorn.protocols.http.h11_impl import H11Protocol as Protocol
else:  # That of httptools, which is faster, where it is installed.
    from uvicorn.protocols.http.auto import AutoHTTPProtocol as Protocol

MOST_HEAD_BYTES = 64 * 1024
MOST_DISCARDED_BYTES = 16 * 1024 * 1024  # Of a refused body, whose sender may not be reading yet.


class WaitingRoom:
    """The HTTP connections of one server."""

    def __init__(self, seconds: float, most_connections: int) -> None:
        self.seconds = seconds
        self.most_connections = most_connections
        self.deadlines: dict[TimedProtocol, asyncio.TimerHandle] = {}  # The earliest comes first.


class TimedProtocol(Protocol):
    """A request has so many seconds from its first byte, or from the opening of its connection.

    An answered connection has as long to take its answer and to begin the next request.
    """

    def __init__(self, *arguments: Any, room: WaitingRoom, **more: Any) -> None:
        super().__init__(*arguments, **more)
        self._room = room
        self._is_idle = False
        self._head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._set_deadline()
        # With no file descriptor left nobody could connect, so whoever waited longest makes way.
        if len(self.connections) > self._room.most_connections:
            next(iter(self._room.deadlines))._expire()

    def data_received(self, data: bytes) -> None:
        if self._is_idle:
            self._set_deadline()
        cycle, body_bytes = self.cycle, len(self.cycle.body) if self.cycle else 0
        super().data_received(data)
        # Unlike h11, httptools would keep a head, or a body's trailers, of any length.
        has_advanced = self.cycle is not cycle or (cycle and len(cycle.body) > body_bytes)
        is_discarded = cycle and cycle.more_body and cycle.response_complete
        self._head_bytes = 0 if has_advanced else self._head_bytes + len(data)
        if self.transport.get_protocol() is not self:  # It is a WebSocket now, kept up by pings.
            self._drop_deadline()
        elif self._head_bytes > (MOST_DISCARDED_BYTES if is_discarded else MOST_HEAD_BYTES):
            self.transport.abort()

    def on_response_complete(self) -> None:
        if not self.cycle.more_body and self in self._room.deadlines:
            self._set_deadline()
            self._is_idle = True
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._drop_deadline()
        super().connection_lost(exc)

    def _set_deadline(self) -> None:
        self._drop_deadline()
        self._is_idle = False
        self._room.deadlines[self] = self.loop.call_later(self._room.seconds, self._expire)

    def _drop_deadline(self) -> None:
        if deadline := self._room.deadlines.pop(self, None):
            deadline.cancel()

    def _expire(self) -> None:
        cycle = self.cycle
        is_ours_to_answer = cycle and not (cycle.more_body or cycle.response_complete)
        if is_ours_to_answer and not self.flow.write_paused:
            self._set_deadline()
            return
        self._drop_deadline()
        if self.transport.get_protocol() is self:
            self.transport.abort()  # `close` would wait for the client to take what is unsent.


class PingedWhenSilent(WebSocketsSansIOProtocol):
    """A socket that has just been heard from needs no ping, and pages are heard from often."""

    def data_received(self, data: bytes) -> None:
        if self.ping_timer:
            self.ping_timer.cancel()
            self.schedule_ping()
        super().data_received(data)
