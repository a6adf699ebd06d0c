"""The public WebSocket route: the view at once, then again after each change."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from goldmines._tables.errors import Refusal, refusal
from goldmines._tables.json_text import json_text

from ...live.watchers import Watcher
from ..bodies import MOST_SEATS
from ..rate_limiter import address_of
from ..services import Services
from ..statuses import status_of
from ..tokens import identified, players_among

# Starlette raises RuntimeError for a send that comes just after the close.
_CLOSED = (WebSocketDisconnect, RuntimeError)


def socket_routes(services: Services) -> APIRouter:
    router = APIRouter()
    open_from = Counter[str]()

    @router.websocket("/api/games/{id}/live")
    async def live(id: str, socket: WebSocket) -> None:
        await socket.accept()
        address = address_of(socket.scope)
        open_from[address] += 1
        try:
            if open_from[address] > services.limits.sockets:
                raise refusal("too_many_sockets", limit=services.limits.sockets)
            await _serve(services, id, socket)
        except Refusal as error:
            await _refuse(socket, error)
        finally:
            open_from[address] -= 1
            if not open_from[address]:
                del open_from[address]

    return router


async def _serve(services: Services, game_id: str, socket: WebSocket) -> None:
    # Watching starts before the first read, so that no change can fall between the two.
    with services.watchers.watch(game_id) as watcher:
        services.watchers.show(await services.games.get(game_id))
        sending = asyncio.create_task(_send_all(socket, watcher))
        try:
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                services.requests.spend(socket.scope)
                if watcher.seats is None:
                    await _greet(services, game_id, watcher, _read(message.get("text") or ""))
                elif watcher.is_page:  # It asks whether the line is alive.
                    services.presence.tell(game_id, watcher)
        finally:
            sending.cancel()
            services.presence.changed(game_id)


async def _greet(services: Services, game_id: str, watcher: Watcher, hello: dict[str, Any]) -> None:
    """Watching needs no token, so one that fits no seat just makes an onlooker."""
    given = hello.get("token")
    tokens = given.split(",")[:MOST_SEATS] if given and isinstance(given, str) else []
    players = await players_among(services.store, ",".join(tokens))
    bearer = identified(",".join(tokens), players)
    table = await services.games.recent(game_id)
    if len(table.seats_of(bearer)) < len(tokens):  # Perhaps just seated, by another process.
        table = await services.games.get(game_id)
    watcher.seats = table.seats_of(bearer)
    watcher.devices = {player.device for player in players.values()}
    watcher.is_page = hello.get("page") is True
    if watcher.is_page and len(watcher.seats) < len(tokens):
        watcher.post(json_text({"held": sorted(watcher.seats)}))
    if watcher.is_page and watcher.was_spared:
        watcher.post(services.games.cache.view_text(table))
    services.presence.changed(game_id)


def _read(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    return {}


async def _send_all(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(*_CLOSED):
        while message := await watcher.outbox.get():
            await socket.send_text(message)
        await _refuse(socket, refusal("game_not_found"))


async def _refuse(socket: WebSocket, error: Refusal) -> None:
    with suppress(*_CLOSED):
        await socket.send_text(json_text(error.as_json()))
        await socket.close(4000 + status_of(error.code))
