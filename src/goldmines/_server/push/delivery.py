"""Encrypting one message, and handing it to a browser's push service.

The libraries take a while to import, so that waits until somebody asks for notifications.
"""

import base64
import re
from dataclasses import dataclass
from enum import Enum, auto
from urllib.parse import urlsplit

PATIENCE_SECONDS = 10

KNOWN_SERVICES = (
    r"https://fcm\.googleapis\.com",  # Chrome and its relatives
    r"https://jmt17\.google\.com",  # Chromium
    r"https://updates\.push\.services\.mozilla\.com",
    r"https://[a-z0-9-]+\.push\.apple\.com",
    r"https://[a-z0-9-]+\.notify\.windows\.com",
)
_PATH = r"/[\w.~%:/?&=+-]*"


@dataclass(frozen=True, slots=True)
class Subscription:
    endpoint: str
    p256dh: str
    auth: str
    language: str

    @property
    def service(self) -> str:
        """All that may be logged, since the rest of the endpoint is the browser's secret."""
        return urlsplit(self.endpoint).netloc


@dataclass(frozen=True, slots=True)
class Sender:
    private_key: str
    site: str
    """The address by which a push service knows who sends."""


@dataclass(frozen=True, slots=True)
class Message:
    text: str
    topic: str
    """A later message of the same topic replaces one that a phone has not fetched yet."""
    lifetime_seconds: int


class Outcome(Enum):
    DELIVERED = auto()
    GONE = auto()
    REFUSED = auto()
    UNAVAILABLE = auto()


def is_known_service(endpoint: str) -> bool:
    """The whole text is matched, so that no two parsers of URLs can disagree about its host."""
    return any(re.fullmatch(service + _PATH, endpoint, re.ASCII) for service in KNOWN_SERVICES)


def is_public_key(text: str) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point = base64.urlsafe_b64decode(f"{text}==")
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return True


def new_private_key() -> str:
    from cryptography.hazmat.primitives.asymmetric import ec

    number = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
    return _base64(number.to_bytes(32))


def public_key_of(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_raw(private_key.encode()).public_key
    return _base64(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def deliver(sender: Sender, to: Subscription, message: Message) -> Outcome:
    """It blocks until the service has answered."""
    import requests
    from py_vapid import Vapid
    from pywebpush import WebPushException, webpush

    if not is_known_service(to.endpoint):
        return Outcome.GONE
    vapid = Vapid.from_raw(sender.private_key.encode())
    vapid.conf["no-strict"] = True  # Its own check of `sub` refuses a name without a dot.
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                message.text,
                vapid,
                {"sub": sender.site},
                timeout=PATIENCE_SECONDS,
                ttl=message.lifetime_seconds,
                headers={"Topic": message.topic, "Urgency": "high"},
                requests_session=session,
            )
        except WebPushException as error:
            return _outcome_of(error.response.status_code)
        except requests.ConnectionError:
            return Outcome.UNAVAILABLE
        except requests.RequestException:  # A redirect, or no answer to what may have arrived.
            return Outcome.REFUSED
    return Outcome.DELIVERED


def _outcome_of(status: int) -> Outcome:
    if status in (404, 410):
        return Outcome.GONE
    return Outcome.UNAVAILABLE if status == 429 or status >= 500 else Outcome.REFUSED


def _base64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
