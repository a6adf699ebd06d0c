"""Plays the seats of bots, and forced moves, whenever a game waits for one."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from goldmines import Move
from goldmines._cores import usable_cores
from goldmines._tables.changes.bots import Planner, takes_time
from goldmines._tables.changes.moves import play_for_bot
from goldmines._tables.errors import Refusal
from goldmines._tables.model.table import Table

from ..storage import retry_while_locked
from .games import Games

THINKERS = max(1, usable_cores() - 1)  # One core stays free for the players.
LEAST_SECONDS = 0.005
# So many moves of one lane are on their way to the database at once, and so ahead of a person's.
MOVES_AT_ONCE = 2


class _Lane:
    """Bots queue, for a thread and for the database, only behind others of their own lane."""

    def __init__(self, name: str, threads: int) -> None:
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self.moving = asyncio.Semaphore(MOVES_AT_ONCE)
        self.planning = 0


class BotSeats:
    def __init__(self, games: Games, seconds_a_turn: float) -> None:
        self._games = games
        self._seconds_a_turn = seconds_a_turn
        self._thinking = _Lane("thinking-bot", THINKERS)
        self._quick = _Lane("quick-bot", 1)
        self._unattended = _Lane("unattended-bot", 1)
        """For the quick bots of games in which no person waits for them."""
        self._running: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._planner = Planner()
        games.on_change.append(self.wake)

    def is_busy_with(self, game_id: str) -> bool:
        return game_id in self._running

    def wake(self, table: Table) -> None:
        if table.moves_by_itself:
            self._woken.add(table.id)
            if table.id not in self._running:
                self._running[table.id] = asyncio.create_task(self._run(table.id))

    async def stop(self) -> None:
        """A turn that is being thought out is dropped, and begun again at the next start."""
        self._games.on_change.remove(self.wake)
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        for lane in (self._thinking, self._quick, self._unattended):
            lane.threads.shutdown(wait=False, cancel_futures=True)
        self._planner.stop()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, game_id: str) -> None:
        try:
            while game_id in self._woken:
                self._woken.discard(game_id)
                # The game has moved on, or the database is away. Upkeep wakes it if need be.
                with suppress(Refusal):
                    await self._take_turn(await self._games.recent(game_id))
        finally:
            del self._running[game_id]

    async def _take_turn(self, table: Table) -> None:
        """Where chance cuts a plan short, the rest is planned in what is left of the same wait."""
        due = time.monotonic() + self._seconds_a_turn
        part = table.game.turn, table.game.to_move
        while table.moves_by_itself and (table.game.turn, table.game.to_move) == part:
            lane, forced = self._lane_of(table), table.forced_move
            for move in [forced] if forced else await self._think(lane, table, due):
                table = await retry_while_locked(partial(self._play, lane, table, move))

    def _lane_of(self, table: Table) -> _Lane:
        if takes_time(table):
            return self._thinking
        is_attended = any(seat.is_played_by_person for seat in table.seats)
        return self._quick if is_attended else self._unattended

    async def _play(self, lane: _Lane, table: Table, move: Move | str) -> Table:
        async with lane.moving:
            step = partial(play_for_bot, move=move, version=table.version)
            return await self._games.try_change(table.id, step)

    async def _think(self, lane: _Lane, table: Table, due: float) -> list[Move | str]:
        def plan_in_fair_time() -> list[Move | str]:
            """What is left of the wait is shared with the games that queue behind this one."""
            share = (due - time.monotonic()) * min(1, THINKERS / max(lane.planning, 1))
            seconds = max(share, LEAST_SECONDS) if lane is self._thinking else None
            return self._planner.plan(table, seconds, max(1, THINKERS // max(lane.planning, 1)))

        lane.planning += 1
        try:
            return await asyncio.wrap_future(lane.threads.submit(plan_in_fair_time))
        finally:
            lane.planning -= 1
