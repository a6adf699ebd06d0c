"""Plays the seats of bots, whenever a game waits for one."""

import asyncio
import logging
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from goldmines import Move, bots
from goldmines._tables.changes.moves import play_for_bot
from goldmines._tables.errors import Refusal
from goldmines._tables.model.guide import next_step
from goldmines._tables.model.table import Table
from goldmines._tables.model.tokens import new_seed
from goldmines._workers import usable_cores
from goldmines.bots._thinking import STYLES

from .games import Games

THINKERS = max(1, usable_cores() - 1)  # One core stays free for the players.
LEAST_SECONDS = 0.005
# So many bots' moves are on their way to the database at once, and so ahead of a person's.
MOVES_AT_ONCE = 2

logger = logging.getLogger(__name__)


class BotSeats:
    def __init__(self, games: Games, seconds_a_turn: float) -> None:
        self._games = games
        self._seconds_a_turn = seconds_a_turn
        # Bots that need no time have their own thread, and never queue behind those that do.
        self._quick = ThreadPoolExecutor(1, thread_name_prefix="quick-bot")
        self._thinkers = ThreadPoolExecutor(THINKERS, thread_name_prefix="thinking-bot")
        self._thinking = 0
        self._moving = asyncio.Semaphore(MOVES_AT_ONCE)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        games.on_change.append(self._changed)

    def wake(self, game_id: str) -> None:
        self._woken.add(game_id)
        if game_id not in self._running:
            self._running[game_id] = asyncio.create_task(self._run(game_id))

    async def stop(self) -> None:
        self._games.on_change.remove(self._changed)
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        for pool in (self._quick, self._thinkers):
            pool.shutdown(wait=False, cancel_futures=True)

    def _changed(self, table: Table) -> None:
        if table.moves_by_itself:
            self.wake(table.id)

    async def _run(self, game_id: str) -> None:
        try:
            while game_id in self._woken:
                self._woken.discard(game_id)
                await self._take_turn(game_id)
        finally:
            del self._running[game_id]

    async def _take_turn(self, game_id: str) -> None:
        try:
            async with self._moving:
                table = await self._games.get(game_id)
            for move in await self._think(table) if table.moves_by_itself else ():
                async with self._moving:
                    step = partial(play_for_bot, move=move, version=table.version)
                    table = await self._games.change(game_id, step)
        except Refusal:
            pass  # The game has moved on, or the database is away. Upkeep wakes it if need be.

    async def _think(self, table: Table) -> list[Move | str]:
        if forced := table.forced_move:
            return [forced]
        loop = asyncio.get_running_loop()
        style = STYLES.get(str(table.bot_to_move))
        if style is None or style.seconds is None:
            return await loop.run_in_executor(self._quick, _plan_turn, table, None)
        due = time.monotonic() + self._seconds_a_turn

        def plan_in_fair_time() -> list[Move | str]:
            """What is left of the wait is shared with the games that queue behind this one."""
            share = (due - time.monotonic()) * min(1, THINKERS / max(self._thinking, 1))
            return _plan_turn(table, max(share, LEAST_SECONDS))

        self._thinking += 1
        try:
            return await loop.run_in_executor(self._thinkers, plan_in_fair_time)
        finally:
            self._thinking -= 1


def _plan_turn(table: Table, seconds: float | None) -> list[Move | str]:
    """The bot's moves up to the next draw, or a random one if it fails: the game must go on."""
    step = next_step(table)
    if step and step[0]:
        return [step[0]]
    game = table.game.reshuffled(new_seed())
    seat, turn = game.to_move, game.turn
    moves: list[Move | str] = []
    try:
        bot = bots.create(str(table.bot_to_move), seed=new_seed(), seconds=seconds)
        while (game.to_move, game.turn) == (seat, turn) and not game.is_over:
            moves.append(bot.choose(game))
            game.play(moves[-1])
    except Exception:
        logger.exception("The bot %s failed, so it moves at random", table.bot_to_move)
        return [secrets.choice(table.game.legal_moves())]
    return moves
