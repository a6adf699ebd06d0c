"""Taking a port, and finding the addresses at which it can be reached."""

import errno
import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

from .errors import StartError

DEFAULT_PORT = 8421
_PORTS_TO_TRY = 1000  # Windows sets ports aside in blocks of 100, often several in a row.


@dataclass(frozen=True, slots=True)
class Reach:
    """Where the server listens, any address that a proxy gives it, and whom it serves."""

    host: str
    port: int
    public_url: str | None = None
    members_only: bool = False

    @property
    def own_url(self) -> str:
        """The address for a browser on this machine."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}/" if ":" in host else f"http://{host}:{self.port}/"

    def network_urls(self) -> list[str]:
        """The addresses for other devices, with the likeliest for a home network first."""
        if self.host != "0.0.0.0":
            return []
        own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
        addresses = [ipaddress.ip_address(ip) for ip in own if isinstance(ip, str)]
        usable = [str(ip) for ip in addresses if not ip.is_loopback and not ip.is_link_local]
        # Containers and virtual machines mostly have their bridges in 172.
        usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
        return [f"http://{ip}:{self.port}/" for ip in usable]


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
            is_reserved = number == errno.EACCES and candidate != ports[-1]
            if number != errno.EADDRINUSE and not is_reserved:
                reason = _reason_for(error)
                raise StartError(f"cannot listen on {host}, port {candidate}: {reason}") from error
        else:
            # Accepted sockets inherit this. Without it an answer's body waits for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise StartError(f"port {ports[0]} is in use; choose another with --port")


def reach_of(
    listener: socket.socket, public_url: str | None = None, members_only: bool = False
) -> Reach:
    host, port = listener.getsockname()[:2]
    public_url = None if public_url is None else _checked_public_url(public_url)
    return Reach(host, port, public_url, members_only)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _reason_for(error: Exception) -> str:
    """In the system's words, which on Windows `os.strerror` does not have for a socket."""
    if (
        not isinstance(error, OSError)
        or (error.errno or 0) <= 0
        or error.errno == socket.EAI_NONAME
    ):
        return "no such address"
    return str(error.strerror).partition(" (while attempting")[0]


def _checked_public_url(text: str) -> str:
    """As a browser spells the origin, with a slash after it."""
    try:
        parts = urlsplit(text.strip().lower())
        default_port = {"http": 80, "https": 443}[parts.scheme]
        if not parts.hostname or parts.username or parts.path not in ("", "/") or parts.query:
            raise ValueError
        name = parts.hostname.encode("idna").decode()
        port = "" if parts.port in (None, default_port) else f":{parts.port}"
    except (KeyError, ValueError):
        example = "https://games.example.org, with no path"
        raise StartError(f"--public-url takes an address such as {example}") from None
    return f"{parts.scheme}://{f'[{name}]' if ':' in name else name}{port}/"
