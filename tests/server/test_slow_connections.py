"""Connections that send too little are closed, and shut nobody out meanwhile."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import replace

import pytest
from websockets.frames import Frame, Opcode

from goldmines._server import running
from goldmines._server.limits import Limits
from tests.server.running import PATIENCE_SECONDS, ROOMY, Server, next_message

WHOLE = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"
HALF_A_BODY = b"POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000\r\n\r\n{"
BEGINNINGS = [
    b"",
    WHOLE[:-2] + b"X-Slow: ",
    HALF_A_BODY,
    HALF_A_BODY.replace(b"9000", b"90000000"),  # It is refused before it ends.
    WHOLE,
    WHOLE + b"GET /",
    WHOLE + HALF_A_BODY,
]


def is_closed(port, beginning, drips):
    with socket.create_connection(("127.0.0.1", port), timeout=0.1) as connection:
        connection.sendall(beginning)
        try:
            for _ in range(PATIENCE_SECONDS * 10):
                with suppress(TimeoutError):
                    if not connection.recv(65536):
                        return True
                connection.sendall(b"x" if drips else b"")
        except ConnectionError:
            return True
    return False


def test_whatever_stalls_or_drips_is_closed_but_a_silent_watcher_stays(tmp_path, caplog):
    assert Limits().request_seconds < 60
    cases = [(beginning, drips) for beginning in BEGINNINGS for drips in (False, True)]
    limits = replace(ROOMY, request_seconds=1)
    with Server(tmp_path / "games.sqlite", limits=limits) as server:
        match = server.create()
        with match.watch() as watcher, ThreadPoolExecutor(len(cases)) as pool:
            next_message(watcher)
            closed = pool.map(lambda case: is_closed(server.port, *case), cases)
            assert dict(zip(cases, closed, strict=True)) == dict.fromkeys(cases, True)
            server.connect(server.url)
            assert match.play() == next_message(watcher)
    assert "Traceback" not in caplog.text


def test_a_websocket_that_greets_and_then_answers_no_ping_is_closed(own_server, monkeypatch):
    monkeypatch.setattr(running, "SECONDS_BETWEEN_PINGS", 0.3)
    monkeypatch.setattr(running, "SECONDS_FOR_A_PONG", 0.3)
    own_server.restart()
    upgrade = (
        f"GET {own_server.create().path}/live HTTP/1.1\r\nHost: localhost\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", own_server.port), PATIENCE_SECONDS) as connection:
        connection.sendall(upgrade.encode())
        assert connection.recv(12) == b"HTTP/1.1 101"
        connection.sendall(Frame(Opcode.TEXT, b"{}").serialize(mask=True))
        assert b"keepalive ping timeout" in connection.makefile("rb").read()


def test_a_head_without_end_is_cut_off_at_once(tmp_path):
    with Server(tmp_path / "games.sqlite", limits=replace(ROOMY, request_seconds=1000)) as server:
        connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)
        with connection, pytest.raises(ConnectionError):
            connection.sendall(WHOLE[:-2] + b"X-Long: " + b"x" * 50_000_000)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on open files")
def test_when_files_run_short_the_longest_silent_makes_way(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "SPARE_FILES", running._allow_many_files() - 5)
    limits = replace(ROOMY, request_seconds=1000)
    with Server(tmp_path / "games.sqlite", limits=limits) as server, ExitStack() as held:
        address = ("127.0.0.1", server.port)
        silent = [
            held.enter_context(socket.create_connection(address, PATIENCE_SECONDS))
            for _ in range(5)
        ]
        assert server.create().play()
        assert silent[0].recv(1) == b""
        silent[-1].sendall(WHOLE)
        assert silent[-1].recv(100).startswith(b"HTTP/1.1 200")
