"""Word between the server processes of one PostgreSQL database. With SQLite there is none."""

import json
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from queue import Full, Queue
from typing import Any

import sqlalchemy as sa

from goldmines._tables.json_text import json_text

CHANNEL = "goldmines"
MOST_UNSENT = 1000
SECONDS_TO_STOP = 0.5
SECONDS_BEFORE_RECONNECTING = 0.5

Listener = Callable[[str, dict[str, Any]], object]


class Notices:
    """A notice may be lost, so it only ever hastens what the upkeep would find anyway.

    Notices have threads of their own, so no move waits for the lock that PostgreSQL takes for them.
    """

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._available = engine.dialect.driver == "psycopg"
        self._errors = engine.dialect.loaded_dbapi.Error, sa.exc.SQLAlchemyError
        self._own_name = secrets.token_hex(6)
        self._outbox = Queue[str | None](MOST_UNSENT)
        self._is_sending = False
        self._stopping = threading.Event()

    def send(self, notice: Mapping[str, Any]) -> None:
        if self._is_sending:
            with suppress(Full):
                self._outbox.put_nowait(json_text([self._own_name, notice]))

    def listen(self, hear: Listener, connected: Callable[[], object]) -> None:
        """Both are called in a thread of its own. `hear` gets the sender's name, too."""
        if self._available:
            self._is_sending = True
            threading.Thread(target=self._send_all, daemon=True).start()
            threading.Thread(target=self._keep_up, args=[hear, connected], daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        with suppress(Full):
            self._outbox.put_nowait(None)

    def _send_all(self) -> None:
        while not self._stopping.is_set():
            with suppress(*self._errors), self._own_connection() as connection:
                while text := self._outbox.get():
                    connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, text])
            self._stopping.wait(SECONDS_BEFORE_RECONNECTING)

    def _keep_up(self, hear: Listener, connected: Callable[[], object]) -> None:
        while not self._stopping.is_set():
            # The store logs that the database is away.
            with suppress(*self._errors), self._own_connection() as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                connected()
                self._receive(connection, hear)
            self._stopping.wait(SECONDS_BEFORE_RECONNECTING)

    @contextmanager
    def _own_connection(self) -> Iterator[Any]:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        with closing(connection):
            connection.execute("SET lock_timeout = 0")
            yield connection

    def _receive(self, connection: Any, hear: Listener) -> None:
        while not self._stopping.is_set():
            for received in connection.notifies(timeout=SECONDS_TO_STOP):
                name, notice = json.loads(received.payload)
                if name != self._own_name and not self._stopping.is_set():
                    hear(name, notice)
