"""Word between the server processes of one PostgreSQL database. With SQLite there is none."""

import json
import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import Any

import sqlalchemy as sa

from goldmines._tables.json_text import json_text

CHANNEL = "goldmines"
SECONDS_BETWEEN_SENDS = 0.1
SECONDS_BEFORE_RECONNECTING = 0.5

Listener = Callable[[str, dict[str, Any]], object]


class Notices:
    """A notice may be lost, so it only ever hastens what the upkeep would find anyway."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._available = engine.dialect.driver == "psycopg"
        self._own_name = secrets.token_hex(6)
        self._outbox = SimpleQueue[str]()
        self._connected = False
        self._stopping = threading.Event()

    def send_on_commit(self, connection: sa.Connection, notice: Mapping[str, Any]) -> None:
        if self._available:
            connection.execute(sa.select(sa.func.pg_notify(CHANNEL, self._text(notice))))

    def send(self, notice: Mapping[str, Any]) -> None:
        if self._connected:
            self._outbox.put(self._text(notice))

    def listen(self, hear: Listener, connected: Callable[[], object]) -> None:
        """Both are called in a thread of its own. `hear` gets the sender's name, too."""
        if self._available:
            threading.Thread(target=self._keep_up, args=[hear, connected], daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _text(self, notice: Mapping[str, Any]) -> str:
        return json_text([self._own_name, notice])

    def _keep_up(self, hear: Listener, connected: Callable[[], object]) -> None:
        while not self._stopping.is_set():
            # The store logs that the database is away.
            with suppress(self._engine.dialect.loaded_dbapi.Error, sa.exc.SQLAlchemyError):
                pooled = self._engine.raw_connection()
                connection: Any = pooled.driver_connection
                pooled.detach()
                with closing(connection):
                    connection.autocommit = True
                    connection.execute(f"LISTEN {CHANNEL}")
                    self._connected = True
                    connected()
                    self._exchange(connection, hear)
            self._connected = False
            self._stopping.wait(SECONDS_BEFORE_RECONNECTING)

    def _exchange(self, connection: Any, hear: Listener) -> None:
        while not self._stopping.is_set():
            for received in connection.notifies(timeout=SECONDS_BETWEEN_SENDS):
                name, notice = json.loads(received.payload)
                if name != self._own_name and not self._stopping.is_set():
                    hear(name, notice)
            with suppress(Empty):
                while text := self._outbox.get_nowait():
                    connection.execute("SELECT pg_notify(%s, %s)", [CHANNEL, text])
