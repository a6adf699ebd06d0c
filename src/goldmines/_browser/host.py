"""Answers one tab's page, and does unasked what a server would: the bots' moves, and the clock."""

import asyncio
import logging
import re
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from functools import partial
from urllib.parse import parse_qsl

from goldmines._tables.changes.bots import Planner
from goldmines._tables.changes.moves import play_for_bot
from goldmines._tables.errors import Refusal
from goldmines._tables.json_text import json_text
from goldmines._tables.model.table import Table
from goldmines._tables.views.view import view

from .games import Games
from .reviews import Reviews
from .routes import Request, needs_server, route_for
from .storage import BrowserTexts, Texts

logger = logging.getLogger(__name__)

_GAME_ID = re.compile(r"(?<=/games/)[^/]+")
# The tab that stored a move runs the bot that answers it. After this long any tab does.
BOT_OVERDUE_SECONDS = 4.0
QUIET_SECONDS = 0.005
STORAGE_RETRY_SECONDS = 2.0
LONGEST_SLEEP_SECONDS = 3600.0


class Host:
    def __init__(
        self, texts: Texts, show: Callable[[str, str], None], tell_tabs: Callable[[str], None]
    ) -> None:
        """`show` takes a watched game's id and its next message, `tell_tabs` a changed one's id."""
        texts = BrowserTexts(texts)
        self._show = show
        self._tell_tabs = tell_tabs
        self._games = Games(texts, self._changed)
        self._reviews = Reviews(texts, self._quiet)
        self._planner = Planner()
        self._watched = Counter[str]()
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._alarms: dict[str, asyncio.Handle] = {}
        self._requests = 0
        self._tasks: set[asyncio.Task[None]] = set()

    async def answer(self, method: str, address: str, token: str, content: bytes) -> str:
        """JSON with either `answer` or `refusal`."""
        path, _, query = address.partition("?")
        game_id = "".join(_GAME_ID.findall(path))
        route = route_for(f"{method} {_GAME_ID.sub('{id}', path)}")
        request = Request(
            self._games, self._reviews, game_id, dict(parse_qsl(query)), token, bytes(content)
        )
        self._requests += 1
        try:
            if route is None:
                raise needs_server()
            return json_text({"answer": await route(request)})
        except Refusal as error:
            return json_text({"refusal": error.as_json()})
        except Exception:
            logger.exception("The request failed")
            return json_text({"refusal": {"code": "engine_stopped"}})
        finally:
            self._requests -= 1

    def watch(self, game_id: str) -> None:
        self._watched[game_id] += 1
        self._begin(self._look(game_id, wake_after=0))

    def unwatch(self, game_id: str) -> None:
        self._watched -= Counter([game_id])

    def hear_from_tab(self, game_id: str) -> None:
        if game_id in self._watched:
            self._begin(self._look(game_id, wake_after=BOT_OVERDUE_SECONDS))

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _look(self, game_id: str, wake_after: float) -> None:
        try:
            table = await self._games.get(game_id)
            self._show(game_id, json_text(view(table)))
            await asyncio.sleep(wake_after)
            if not wake_after or (await self._games.get(game_id)).revision == table.revision:
                self._wake(game_id)
        except Refusal as error:
            self._show(game_id, json_text(error.as_json()))

    def _changed(self, table: Table) -> None:
        self._tell_tabs(table.id)
        if table.id in self._watched:
            self._show(table.id, json_text(view(table)))
        self._wake(table.id)

    def _wake(self, game_id: str) -> None:
        self._woken.add(game_id)
        if game_id not in self._playing:
            self._playing[game_id] = asyncio.create_task(self._play(game_id))

    async def _play(self, game_id: str) -> None:
        try:
            while game_id in self._woken:
                self._woken.discard(game_id)
                try:
                    await self._take_turn(await self._games.get(game_id))
                except Refusal as error:  # Mostly the game has moved on, which woke it again.
                    if error.code == "storage_failed" and game_id in self._watched:
                        self._wake_in(STORAGE_RETRY_SECONDS, game_id)
        finally:
            del self._playing[game_id]

    async def _take_turn(self, table: Table) -> None:
        is_watched = table.id in self._watched
        # Bots with nobody to play against would keep a phone busy for minutes, unseen.
        is_wanted = is_watched or any(seat.is_played_by_person for seat in table.seats)
        if table.moves_by_itself and is_wanted:
            await self._answered()
            forced = table.forced_move
            for move in [forced] if forced else self._planner.plan(table):
                step = partial(play_for_bot, move=move, version=table.version)
                table = await self._games.change(table.id, step)
        elif is_watched and table.clock and table.clock.deadline:
            self._wake_in(table.clock.deadline - time.time(), table.id)

    def _wake_in(self, seconds: float, game_id: str) -> None:
        if alarm := self._alarms.get(game_id):
            alarm.cancel()
        # A browser's timer fires at once if it is set more than 24 days ahead.
        delay = min(seconds, LONGEST_SLEEP_SECONDS)
        self._alarms[game_id] = asyncio.get_running_loop().call_later(delay, self._wake, game_id)

    async def _answered(self) -> None:
        """Thinking blocks the worker, so what the page has asked comes first."""
        await asyncio.sleep(QUIET_SECONDS)
        while self._requests:
            await asyncio.sleep(QUIET_SECONDS)

    async def _quiet(self) -> None:
        await self._answered()
        while self._playing:
            await self._answered()
