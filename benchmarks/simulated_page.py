"""Sends a server what the page sends in a game by link, as cheaply as can be.

A browser test holds this to the traffic of the real page. The page's files are left out, since a
browser fetches them once.
"""

import asyncio
import json
import secrets
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

QUIET_SECONDS = 20  # A page that has heard nothing for so long asks whether its line is alive.
LOOKOUT_SECONDS = 15  # So often it asks after its other games, if it has any.

SETUP = {
    "seats": [{"name": None, "colour": 0}, {"open": True, "colour": 1}],
    "first": 0,
    "expansions": ["gold"],
    "farmers": True,
    "tiny_city": 4,
    "show_projected": True,
    "show_remaining": True,
    "hints": False,
    "undo": True,
    "slow": False,
    "short": False,
    "clock_seconds": 3600,
    "increment_seconds": 0,
    "days_per_move": None,
    "next_tile": False,
    "out_of_time": "loses",
}
_CHROMIUM = """\
Host: 127.0.0.1:{port}
Connection: keep-alive
sec-ch-ua-platform: "Linux"
User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0
sec-ch-ua: "Not:A-Brand";v="8", "Chromium";v="156"
sec-ch-ua-mobile: ?0
Content-Type: text/plain;charset=UTF-8
Accept: */*
Origin: http://127.0.0.1:{port}
Sec-Fetch-Site: same-origin
Sec-Fetch-Mode: cors
Sec-Fetch-Dest: empty
Referer: http://127.0.0.1:{port}/
Accept-Encoding: gzip, deflate, br, zstd
Accept-Language: en-GB
""".replace("\n", "\r\n")


class SimulatedPage:
    def __init__(self, port, note, game_id=None, token=""):
        """`note` is told the method, the path and the body of all that is sent."""
        self._port, self._note, self.game_id, self._token = port, note, game_id, token
        self._head = _CHROMIUM.format(port=port)
        self._idle_connections = []
        self._socket = self._listening = None
        self._view, self._news = b"", asyncio.Event()

    async def invite(self):
        created = json.loads(await self.request("POST", "/page/games", SETUP))
        self.game_id, self._token = created["id"], created["tokens"][0]
        await self.watch()
        for _ in ("its limits", "its address"):
            await self.request("GET", "/page/server")
        link = f"http://127.0.0.1:{self._port}/#/game/{self.game_id}"
        await self.request("POST", "/page/qr", {"link": link})

    async def join(self, game_id):
        self.game_id = game_id
        await self.watch()
        await self.request("GET", "/page/server")
        guest = {"token": secrets.token_hex(20), "colour": 1, "name": "Bo"}
        await self.request("POST", f"/page/games/{game_id}/seat", guest)
        self._token = guest["token"]
        await self.request("GET", f"/page/games/{game_id}/seat")
        await self.watch()

    async def move(self, move, version):
        """Returns the version to which it has led."""
        body = {"move": move, "version": version}
        return _version_of(await self.request("POST", f"/page/games/{self.game_id}/moves", body))

    async def look_up(self):
        """As when a feature is pointed at, or the claims are opened."""
        moves = len(self.view["moves"])
        await self.request("GET", f"/page/games/{self.game_id}/survey?moves={moves}")

    async def ask_after(self, game_ids):
        await self.request("POST", "/page/summaries", {"ids": game_ids})

    @property
    def view(self):
        """Its public part."""
        return json.loads(self._view[: self._view.index(b',"page":')] + b"}")

    async def await_version(self, version):
        while not self._view or _version_of(self._view) < version:
            self._news.clear()
            await self._news.wait()

    async def watch(self):
        await self._hang_up()
        path = f"/api/games/{self.game_id}/live"
        self._note("WS", path, None)
        address = f"127.0.0.1:{self._port}"
        self._socket = await connect(
            f"ws://{address}{path}",
            origin=f"http://{address}",
            proxy=None,
            ping_interval=None,
            open_timeout=None,
        )
        self._view = b""
        await self._say({"token": self._token, "page": True})
        self._listening = asyncio.create_task(self._listen())
        await self.await_version(0)

    async def ping(self):
        await self._say({})

    async def close(self):
        await self._hang_up()
        for _, writer in self._idle_connections:
            writer.close()

    async def request(self, method, path, body=None):
        self._note(method, path, body)
        self._idle_connections = [ends for ends in self._idle_connections if not ends[0].at_eof()]
        text = "" if body is None else json.dumps(body)
        token = f"Authorization: Bearer {self._token}\r\n" if self._token else ""
        head = f"{method} {path} HTTP/1.1\r\n{self._head}{token}Content-Length: {len(text)}"
        request = f"{head}\r\n\r\n{text}".encode()
        if self._idle_connections:
            # The server may be closing it just now. A browser then takes a new one, too.
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                return await self._exchange(self._idle_connections.pop(), request)
        return await self._exchange(await asyncio.open_connection("127.0.0.1", self._port), request)

    async def _exchange(self, connection, request):
        reader, writer = connection
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"length: ")[1].split(b"\r")[0]))
        self._idle_connections.append(connection)
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(answer)
        return answer

    async def _say(self, message):
        self._note("SAY", "", message)
        await self._socket.send(json.dumps(message))

    async def _listen(self):
        with suppress(ConnectionClosed):
            while True:
                try:
                    async with asyncio.timeout(QUIET_SECONDS):
                        message = await self._socket.recv(decode=False)
                except TimeoutError:
                    await self.ping()
                    continue
                if message.startswith(b'{"version":'):
                    self._view = message
                    self._news.set()

    async def _hang_up(self):
        if self._socket:
            self._listening.cancel()
            await self._socket.close()


def _version_of(view):
    return int(view[len(b'{"version":') : view.index(b",")])
