"""A push service on loopback, and browsers that read what it is given, as RFC 8291 says."""

import base64
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.server.running import PATIENCE_SECONDS, wait_until

CURVE = ec.SECP256R1()


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(f"{text}==")


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.browsers = {}
        self.may_answer = threading.Event()
        self.may_answer.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def browser(self, *statuses, redirect=None):
        """The service answers its first messages with those statuses."""
        path = f"/{secrets.token_urlsafe()}"
        self.browsers[path] = Browser(self.origin + path, list(statuses), redirect)
        return self.browsers[path]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        browser = self.server.browsers[self.path]
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        browser.received.append((self.headers, body))
        self.server.may_answer.wait(PATIENCE_SECONDS)
        self.send_response(browser.statuses.pop(0) if browser.statuses else 201)
        if browser.redirect:
            self.send_header("Location", browser.redirect.endpoint)
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *_):
        pass


class Browser:
    def __init__(self, endpoint, statuses, redirect):
        self.endpoint, self.statuses, self.redirect = endpoint, statuses, redirect
        self.received = []
        self._key, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}

    def subscribe(self, server, *tokens, **changes):
        body = {"endpoint": self.endpoint, **self.keys, "language": "en", "tokens": tokens}
        return server.http.put("/page/push/subscription", content=json.dumps(body | changes))

    def unsubscribe(self, server):
        body = {"endpoint": self.endpoint, "auth": self.keys["auth"]}
        return server.http.request("DELETE", "/page/push/subscription", json=body)

    def messages(self, at_least=0):
        wait_until(lambda: len(self.received) >= at_least)
        return [json.loads(self._decrypted(body)) for _, body in self.received]

    def claims(self, server_key):
        """Those of the last message, which that key must have signed."""
        token = self.received[-1][0]["Authorization"].removeprefix("vapid t=").partition(",")[0]
        signed, _, signature = token.rpartition(".")
        halves = decoded(signature)[:32], decoded(signature)[32:]
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(server_key)).verify(
            utils.encode_dss_signature(*map(int.from_bytes, halves)),
            signed.encode(),
            ec.ECDSA(SHA256()),
        )
        return json.loads(decoded(signed.partition(".")[2]))

    def _decrypted(self, body):
        salt, theirs, record = body[:16], body[21:86], body[86:]
        their_key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, theirs)
        shared = self._key.exchange(ec.ECDH(), their_key)
        about = b"WebPush: info\0" + self._point + theirs
        secret = HKDF(SHA256(), 32, self._auth, about).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")
