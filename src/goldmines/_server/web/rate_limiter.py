"""Rate limits for each client's address."""

import ipaddress
import logging
import math
import time
from functools import lru_cache

from starlette.types import Scope

from goldmines._tables.errors import refusal

_MOST_ADDRESSES = 50_000

logger = logging.getLogger(__name__)


class RateLimiter:
    """A token bucket: a burst at once, and then a steady rate."""

    def __init__(self, code: str, burst: int, per_second: float) -> None:
        self._code = code
        self._burst = burst
        self._per_second = per_second
        self._left: dict[str, tuple[float, float]] = {}  # The longest idle comes first.
        self._logged_at = -math.inf

    def spend(self, scope: Scope) -> None:
        address, now = address_of(scope), time.monotonic()
        left, then = self._left.pop(address, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._left[address] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > _MOST_ADDRESSES:
            del self._left[next(iter(self._left))]
        if left < 1:
            if now - self._logged_at > 60:
                self._logged_at = now
                logger.warning("Refusing %r for now: %s", address, self._code)
            raise refusal(self._code, seconds=math.ceil((1 - left) / self._per_second))


def address_of(scope: Scope) -> str:
    return _household((scope.get("client") or ("",))[0])


@lru_cache(maxsize=4096)
def _household(host: str) -> str:
    """One subscriber has a whole /64 of IPv6 addresses."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
