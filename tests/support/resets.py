"""Clients that vanish, as a phone does when it is locked or leaves the network."""

import socket
import struct
import sys

REQUEST = b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n"
_CLOSE_AT_ONCE = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)


def reset_connections(port, count):
    """In turn before a request, within one, after one, and within its answer."""
    for number in range(count):
        with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _CLOSE_AT_ONCE)
            connection.sendall([b"", REQUEST[:9], REQUEST, REQUEST][number % 4])
            if number % 4 == 3:
                assert connection.recv(1) == b"H"
