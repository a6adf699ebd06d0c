"""Plays the seats of bots, whenever a game waits for one."""

import asyncio
import logging
import secrets
from concurrent.futures import ThreadPoolExecutor

from goldmines import Move, bots

from .errors import Refusal
from .games import Games
from .guide import next_step
from .table import Table, new_seed

SECONDS_A_TURN: float | None = None  # Each level has its own default.
SECONDS_BEFORE_RETRY = 2.0
THINKERS = 4

logger = logging.getLogger(__name__)


class BotSeats:
    def __init__(self, games: Games) -> None:
        self._games = games
        # A pool of its own, so that thinking never holds up the threads that store moves.
        self._thinkers = ThreadPoolExecutor(THINKERS, thread_name_prefix="bot")
        self._running: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        games.on_change.append(self._changed)

    async def resume(self) -> None:
        for game_id in await self._games.waiting_for_bots():
            self._wake(game_id)

    async def stop(self) -> None:
        self._games.on_change.remove(self._changed)
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._thinkers.shutdown(wait=False, cancel_futures=True)

    def _changed(self, table: Table) -> None:
        if table.bot_to_move:
            self._wake(table.id)

    def _wake(self, game_id: str) -> None:
        self._woken.add(game_id)
        if game_id not in self._running:
            self._running[game_id] = asyncio.create_task(self._run(game_id))

    async def _run(self, game_id: str) -> None:
        # A bot's budget covers a whole turn, so each is kept while the bots have the table.
        seated: dict[int, bots.Bot] = {}
        try:
            while game_id in self._woken:
                self._woken.discard(game_id)
                await self._move(game_id, seated)
        finally:
            del self._running[game_id]

    async def _move(self, game_id: str, seated: dict[int, bots.Bot]) -> None:
        try:
            table = await self._games.get(game_id)
            if table.bot_to_move:
                loop = asyncio.get_running_loop()
                move = await loop.run_in_executor(self._thinkers, _choose, table, seated)
                await self._games.play_unchecked_seat(table, move)
        except Refusal as error:
            # The game may have been undone or deleted meanwhile, which spoils the bots' plans.
            seated.clear()
            if error.code == "storage_failed":
                await asyncio.sleep(SECONDS_BEFORE_RETRY)
                self._woken.add(game_id)


def _choose(table: Table, seated: dict[int, bots.Bot]) -> Move | str:
    """The bot's move, or a random one if it fails: the game must go on."""
    step = next_step(table)
    if step and step[0]:
        return step[0]
    game = table.game
    legal = game.legal_moves()
    try:
        if game.to_move not in seated:
            name = str(table.bot_to_move)
            seated[game.to_move] = bots.create(name, seed=new_seed(), seconds=SECONDS_A_TURN)
        move = seated[game.to_move].choose(game.reshuffled(new_seed()))
        game.copy().play(move)
    except Exception:
        logger.exception("The bot %s failed, so it moves at random", table.bot_to_move)
        return secrets.choice(legal)
    return move
