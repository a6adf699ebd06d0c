"""The public WebSocket route: the view at once, then again after each change."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ..errors import Refusal, refusal
from ..games import Games
from ..live import Update, Watchers
from ..view import view_text

MAX_MESSAGE_BYTES = 4096


def socket_routes(games: Games, watchers: Watchers) -> APIRouter:
    router = APIRouter()

    @router.websocket("/api/games/{id}/live")
    async def live(id: str, socket: WebSocket) -> None:
        await socket.accept()
        # Watching starts before the first read, so that no change can fall between the two.
        with watchers.watch(id) as updates:
            sending = asyncio.create_task(send_views(socket, id, updates))
            try:
                # Watching needs no token, so messages are read only to notice the socket close.
                while (await socket.receive())["type"] != "websocket.disconnect":
                    pass
            finally:
                sending.cancel()

    async def send_views(socket: WebSocket, game_id: str, updates: asyncio.Queue[Update]) -> None:
        # Starlette raises RuntimeError for a send that comes just after the close.
        with suppress(WebSocketDisconnect, RuntimeError):
            try:
                table = await games.get(game_id)
                sent = table.version
                await socket.send_text(view_text(table))
                while update := await updates.get():
                    if update[0] > sent:
                        sent, text = update
                        await socket.send_text(text)
                raise refusal("game_not_found")
            except Refusal as error:
                await socket.send_text(json.dumps(error.as_json()))
                await socket.close(4000 + error.status)

    return router
