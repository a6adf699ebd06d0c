"""What every request passes through: the limits on rates and sizes, and the origin check.

It keeps other sites' pages away from the server, and other sites' code away from the page.
"""

from collections.abc import Mapping
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goldmines._page_files import CONTENT_POLICY
from goldmines._tables.errors import Refusal, refusal

from ..listening import Reach, is_loopback
from .answers import refusal_answer
from .rate_limiter import RateLimiter

_POLICY = f"{CONTENT_POLICY}; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(
        self, app: ASGIApp, *, reach: Reach, requests: RateLimiter, body_bytes: Mapping[str, int]
    ) -> None:
        """A body's limit is that of the first key of `body_bytes` with which its path begins."""
        self._app = app
        self._loopback_only = is_loopback(reach.host)
        self._public_origin = reach.public_url and reach.public_url.removesuffix("/")
        self._public_name = reach.public_url and urlsplit(reach.public_url).hostname
        self._requests = requests
        self._body_bytes = body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        app = self._app
        try:
            if scope["type"] != "lifespan":
                self._check(Headers(scope=scope))
                self._requests.spend(scope)
            if scope["type"] == "http":
                # Any body is JSON, whatever it is called: `curl -d` calls it a form.
                MutableHeaders(scope=scope)["content-type"] = "application/json"
                receive = self._capped(scope, receive)
        except Refusal as error:
            app = refusal_answer(error)
        await app(scope, receive, send_with_headers)

    def _capped(self, scope: Scope, receive: Receive) -> Receive:
        """Refuses a body as soon as it is both wanted and known to be too long."""
        limit = next(n for start, n in self._body_bytes.items() if scope["path"].startswith(start))
        declared, received = int(Headers(scope=scope).get("content-length", 0)), 0

        async def receive_within_limit() -> Message:
            nonlocal received
            if declared <= limit:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= limit:
                    return message
            raise refusal("body_too_large", limit=limit)

        return receive_within_limit

    def _check(self, headers: Headers) -> None:
        host = headers.get("host", "localhost").lower()
        name = _without_port(host)
        # A site can point its own name at 127.0.0.1, and its pages then pass the origin check.
        if self._loopback_only and name != self._public_name and not is_loopback(name):
            raise refusal("foreign_host")
        origin = headers.get("origin")
        own = [self._public_origin]
        if name != self._public_name:
            own += [f"http://{host}", f"https://{host}"]
        if origin is not None and origin.lower() not in own:
            raise refusal("foreign_origin")


def _without_port(host: str) -> str:
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
