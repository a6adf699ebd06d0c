"""The worker's Python, run natively. Real storage and workers are left to the browser tests."""

import asyncio
import json

from goldmines._browser import Host
from goldmines._library.records import to_record
from tests.server.running import PATIENCE_SECONDS


class Texts(dict):
    """Like IndexedDB, it lets other work run before it answers."""

    is_full = False

    async def read(self, key):
        await asyncio.sleep(0)
        return self.get(key, "")

    async def swap(self, key, old, new):
        await asyncio.sleep(0)
        if self.is_full:
            raise OSError("browser_full")
        if self.get(key, "") != old:
            return False
        self[key] = new
        return True


class Tab:
    def __init__(self, texts=None):
        self.texts = Texts() if texts is None else texts
        self.shown = []
        self.others = []
        self.host = Host(self.texts, self._show, self._tell_tabs)

    def _show(self, _id, message):
        self.shown.append(json.loads(message))

    def _tell_tabs(self, game_id):
        for other in self.others:
            other.host.hear_from_tab(game_id)

    def another(self):
        self.others.append(other := Tab(self.texts))
        other.others.append(self)
        return other

    async def reply(self, method, path, body=None, token=""):
        return json.loads(await self.host.answer(method, path, token, json.dumps(body).encode()))

    async def ask(self, method, path, body=None, token=""):
        reply = await self.reply(method, path, body, token)
        assert "answer" in reply, reply
        return reply["answer"]

    async def open(self, game, *seats):
        path = f"/page/records?seats={','.join(seats or ['person'] * game.players)}"
        created = await self.ask("POST", path, to_record(game))
        return created["id"], created["tokens"]

    async def view(self, game_id):
        return await self.ask("GET", f"/api/games/{game_id}")


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.005)
