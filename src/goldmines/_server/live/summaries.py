"""Games as lines of a list. Pages ask after the same ones again and again, and few have changed."""

from collections.abc import Sequence
from contextlib import suppress

from goldmines._tables.errors import skipped_if_refused
from goldmines._tables.json_text import Json
from goldmines._tables.views.view import summary

from ..storage import Store, in_thread
from ..storage.faults import Damaged
from .games import Games

MOST_KEPT = 5000


class Summaries:
    def __init__(self, store: Store, games: Games) -> None:
        self._store = store
        self._games = games
        self._kept: dict[str, tuple[int, Json]] = {}
        """Each with its revision. The longest unasked comes first."""

    async def of(self, game_ids: Sequence[str]) -> list[Json]:
        """Those that are missing or damaged are left out."""
        revisions: dict[str, int] = {}
        with suppress(Damaged):  # Then each game is read by itself.
            revisions = await in_thread(self._store.revisions, game_ids)
        found = []
        for game_id in game_ids:
            with skipped_if_refused():
                found.append(await self._at(game_id, revisions.get(game_id)))
        return found

    async def _at(self, game_id: str, revision: int | None) -> Json:
        kept = self._kept.pop(game_id, None)
        if kept is None or kept[0] != revision:
            table = await self._games.glance_at(game_id)
            kept = table.revision, summary(table)
        self._kept[game_id] = kept
        if len(self._kept) > MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return kept[1]
