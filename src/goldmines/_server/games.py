"""The one authority on games: every change is checked here, stored, and only then told."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from goldmines import Game, IllegalMove, Move, bots

from .errors import Refusal, refusal
from .history import before_last_decision
from .seating import rematch_table
from .storage import Store
from .table import Table, new_seed


class Games:
    """Nothing is kept in memory: a game is replayed from the store whenever it is asked for."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.on_change: list[Callable[[Table], None]] = []
        self.on_delete: list[Callable[[str], None]] = []

    async def get(self, game_id: str) -> Table:
        table = await asyncio.to_thread(self._store.load, game_id)
        if table is None:
            raise refusal("game_not_found")
        return table

    async def waiting_for_bots(self) -> list[str]:
        return await asyncio.to_thread(self._store.waiting_for_bots)

    async def add(self, table: Table) -> None:
        _draw_if_asked(table.game)
        await asyncio.to_thread(self._store.add, table)
        self._tell(table)

    async def play(self, game_id: str, token: str | None, move: str, version: int) -> Table:
        table = await self.get(game_id)
        seat = table.seat_of(token)
        table.check_version(version)
        if not table.game.is_over and seat != table.game.to_move:
            raise refusal("not_your_move", seat=seat, to_move=table.game.to_move)
        return await self.play_unchecked_seat(table, move)

    async def play_unchecked_seat(self, table: Table, move: Move | str) -> Table:
        """Plays for whichever seat is to move, unless the stored game has moved on meanwhile."""
        game = table.game.copy()
        try:
            game.play(move)
        except IllegalMove as error:
            raise Refusal(422, error.code, str(error), error.params) from error
        _draw_if_asked(game)
        return await self._advance(table, game)

    async def undo(self, game_id: str, token: str | None, version: int) -> Table:
        table = await self.get(game_id)
        seat = table.seat_of(token)
        table.check_version(version)
        earlier = before_last_decision(table)
        if earlier is None:
            raise refusal("nothing_to_undo")
        if earlier.to_move != seat:
            raise refusal("not_your_undo")
        # Tiles that were seen go back into the deck, and must not be known to come next.
        if earlier.remaining != table.game.remaining:
            earlier = earlier.reshuffled(new_seed())
        return await self._advance(table, earlier)

    async def rematch(self, game_id: str, token: str | None) -> Table:
        table = await self.get(game_id)
        table.seat_of(token)
        rematch = rematch_table(table)
        await self.add(rematch)
        return rematch

    async def delete(self, game_id: str, token: str | None) -> None:
        table = await self.get(game_id)
        table.seat_of(token)
        await asyncio.to_thread(self._store.delete, game_id)
        for listener in self.on_delete:
            listener(game_id)

    async def _advance(self, table: Table, game: Game) -> Table:
        advanced = replace(table, version=table.version + 1, game=game)
        if not await asyncio.to_thread(self._store.advance, advanced):
            raise refusal("stale_version", version=(await self.get(table.id)).version)
        self._tell(advanced)
        return advanced

    def _tell(self, table: Table) -> None:
        for listener in self.on_change:
            listener(table)


def _draw_if_asked(game: Game) -> None:
    """An opened record may have been played with manual draw. From here on the server draws."""
    while game.phase == "draw":
        game.play(bots.create("random").choose(game))  # A bot draws as chance would.
