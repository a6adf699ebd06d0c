"""Reviews, made a turn at a time, since a worker that is busy can answer nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from goldmines._coach.effort import Effort
from goldmines._coach.positions import Turn, turns_of
from goldmines._coach.reviewing.one_turn import review_turn
from goldmines._tables.coaching.review import Review
from goldmines._tables.model.table import Table

from .storage import Texts, read_review, review_key, review_text

logger = logging.getLogger(__name__)


class Reviews:
    def __init__(self, texts: Texts, quiet: Callable[[], Awaitable[None]]) -> None:
        """`quiet` waits until nobody is waiting for the worker."""
        self._texts = texts
        self._quiet = quiet
        self._running: dict[str, asyncio.Task[None]] = {}
        self._failed: set[str] = set()

    async def load(self, game_id: str) -> Review:
        review = read_review(await self._texts.read(review_key(game_id)))
        return replace(review, state="failed") if game_id in self._failed else review

    async def follow(self, table: Table) -> Review:
        """Like `load`, and it carries on with one that a closed tab left unfinished."""
        review = await self.load(table.id)
        if review.state == "running" and table.id not in self._running:
            self._running[table.id] = asyncio.create_task(self._run(table))
        return review

    async def ask(self, game_id: str) -> None:
        self._failed.discard(game_id)
        await self.change(
            game_id, lambda old: old if old.state == "done" else replace(old, state="running")
        )

    async def cancel(self, game_id: str) -> None:
        await self._change_running(game_id, lambda old: replace(old, state="cancelled"))

    async def change(self, game_id: str, step: Callable[[Review], Review]) -> Review:
        key = review_key(game_id)
        while True:
            old = read_review(text := await self._texts.read(key))
            new = step(old)
            if new is old or await self._texts.swap(key, text, review_text(new)):
                return new

    async def _change_running(self, game_id: str, step: Callable[[Review], Review]) -> Review:
        """Any tab may have cancelled it, or deleted its game."""
        return await self.change(game_id, lambda old: step(old) if old.state == "running" else old)

    async def _run(self, table: Table) -> None:
        try:
            for turn in turns_of(table.game):
                await self._quiet()
                if not await self._review(table.id, turn):
                    return
            await self._change_running(table.id, lambda old: replace(old, state="done"))
        except Exception:
            logger.exception("The review failed")
            self._failed.add(table.id)  # Not stored, since the storage may be what failed.
        finally:
            del self._running[table.id]

    async def _review(self, game_id: str, turn: Turn) -> bool:
        """False if the review is no longer wanted."""
        review = await self.load(game_id)
        if review.state == "running" and all(done["turn"] != turn.number for done in review.turns):
            verdict = review_turn(turn, Effort().suited_to(turn.position.expansions))

            def with_verdict(old: Review) -> Review:
                by_number = {done["turn"]: done for done in [*old.turns, verdict]}
                return replace(old, turns=[by_number[number] for number in sorted(by_number)])

            review = await self._change_running(game_id, with_verdict)
        return review.state == "running"
