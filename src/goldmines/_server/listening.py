"""Taking a port, and finding the addresses at which it can be reached."""

import errno
import ipaddress
import os
import socket

import ifaddr

from .errors import StartError

DEFAULT_PORT = 8421
_PORTS_TO_TRY = 50


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket on the port, or without one on the first free port from the default."""
    if port is not None and not 0 <= port <= 65535:
        raise StartError(f"the port must be from 0 to 65535, not {port}")
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except (OSError, TypeError, ValueError) as error:
            number = getattr(error, "errno", None)
            if number != errno.EADDRINUSE:
                reason = os.strerror(number) if number and number > 0 else "no such address"
                raise StartError(f"cannot listen on {host}, port {candidate}: {reason}") from error
        else:
            # Accepted sockets inherit this. Without it an answer's body waits for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise StartError(f"port {ports[0]} is in use; choose another with --port")


def own_url(listener: socket.socket) -> str:
    """The address for a browser on this machine."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def network_urls(listener: socket.socket) -> list[str]:
    """The addresses for other devices, if the socket takes every interface."""
    host, port = listener.getsockname()[:2]
    if host != "0.0.0.0":
        return []
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ipaddress.ip_address(ip) for ip in own if isinstance(ip, str)]
    return [
        f"http://{ip}:{port}/" for ip in addresses if not ip.is_loopback and not ip.is_link_local
    ]
