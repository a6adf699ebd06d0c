"""What a game from a backup does to a host: it adds what is missing, and takes nothing away."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal, Protocol

from goldmines._coach.positions import turns_of

from ..coaching.review import Review
from ..errors import Refusal, refusal
from ..json_text import Json
from ..model.table import Table
from ..model.tokens import hash_token
from .entries import LONGEST_ID, Entry
from .kinship import has_part_in, leads_to, owns

Outcome = Literal["restored", "copied", "advanced", "present", "elsewhere"]

MOST_COPIES = 5
_STEM_LENGTH = 22  # That of a new game's id.
_START_OF_REVISIONS = 1_700_000_000  # A Unix time. The seconds since then fit a 32-bit column.


class Shelf(Protocol):
    """A host's games and their reviews."""

    def get(self, game_id: str, /) -> Awaitable[Table]: ...

    def add(self, table: Table, /) -> Awaitable[bool]:
        """False if a game has that id already."""

    def change(self, game_id: str, step: Callable[[Table], Table], /) -> Awaitable[Table]: ...

    def review(self, game_id: str, /) -> Awaitable[Review]: ...

    def adopt(self, game_id: str, review: Review, /) -> Awaitable[object]:
        """Stores it, unless the game's own is under way or done."""


async def restore(entry: Entry, shelf: Shelf) -> Json:
    """Tells what came of it, the id that the game has here, and the tokens that are good for it."""
    if entry.table is None:
        return await _find_seats(entry, shelf)
    for _ in range(MOST_COPIES):  # Again if another tab got in between.
        if placed := await _place(entry, entry.table, shelf):
            outcome, table = placed
            return _answer(entry, outcome, table) | {
                "reviewed": await _add_review(entry, table, shelf)
            }
    raise refusal("too_many_copies")


async def _find_seats(entry: Entry, shelf: Shelf) -> Json:
    """The seats in a game that is not here are kept, for a later backup to take back to it."""
    try:
        held = await shelf.get(entry.id)
    except Refusal as error:
        if error.code != "game_not_found":
            raise
        seats = {"tokens": entry.tokens, "opener": entry.opener}
        return {"outcome": "elsewhere", "id": entry.id, **seats}
    if not has_part_in(entry, held):
        raise refusal("token_unknown")
    return _answer(entry, "present", held)


async def _place(entry: Entry, table: Table, shelf: Shelf) -> tuple[Outcome, Table] | None:
    free, behind = [], []
    for game_id in _ids_for(entry):
        try:
            held = await shelf.get(game_id)
        except Refusal as error:
            if error.code == "game_not_found":
                free.append(game_id)
            elif error.code != "game_damaged":
                raise
            continue
        if has_part_in(entry, held) and leads_to(table, held):
            return "present", held
        if _may_advance(held, table, entry):
            behind.append(game_id)
    if behind:
        held = await shelf.change(
            behind[0],
            lambda old: _advanced(old, table) if _may_advance(old, table, entry) else old,
        )
        return ("advanced", held) if leads_to(table, held) else None
    if not free:
        return None
    # Caches may remember a deleted game of this id, and must take this one for newer.
    revision = max(0, int(time.time()) - _START_OF_REVISIONS)
    table = replace(table, id=free[0], revision=revision)
    outcome: Outcome = "restored" if table.id == entry.id else "copied"
    return (outcome, table) if await shelf.add(table) else None


def _ids_for(entry: Entry) -> list[str]:
    """Its own, its original's, and its copies', which nobody can foresee without its tokens."""
    stem, secret = entry.id[:_STEM_LENGTH], " ".join(sorted(entry.hashes))
    copies = [(stem + hash_token(f"{n} {secret}"))[:LONGEST_ID] for n in range(MOST_COPIES)]
    return list(dict.fromkeys([entry.id, stem, *copies]))


def _may_advance(held: Table, table: Table, entry: Entry) -> bool:
    """A game by link is left alone, since a host who owns it now can still invite someone."""
    is_own = owns(entry, held) and not held.options.by_link
    return is_own and leads_to(held, table) and not leads_to(table, held)


def _advanced(held: Table, table: Table) -> Table:
    seats = tuple(
        replace(seat, stand_in=later.stand_in)
        for seat, later in zip(held.seats, table.seats, strict=True)
    )
    moved = held.advanced(game=table.game, seats=seats, owed_by_chance=())
    return replace(moved, clock=held.clock and (table.clock or moved.clock))


async def _add_review(entry: Entry, held: Table, shelf: Shelf) -> bool:
    """Adds the turns that only the backup has reviewed, if there are any."""
    if not (entry.reviewed and owns(entry, held)):
        return False
    so_far = await shelf.review(held.id)
    turns = {turn["turn"]: turn for turn in (*entry.reviewed, *so_far.turns)}
    if so_far.is_taken_care_of or len(turns) == len(so_far.turns):
        return False
    is_done = len(turns) == len(list(turns_of(held.game)))
    in_order = [turns[number] for number in sorted(turns)]
    await shelf.adopt(held.id, Review("done" if is_done else "cancelled", in_order))
    return True


def _answer(entry: Entry, outcome: Outcome, table: Table) -> Json:
    by_hash = {hash_token(token): token for token in (*entry.tokens, entry.opener) if token}
    by_player = {player: token for token, player in entry.players.items()}
    return {
        "outcome": outcome,
        "id": table.id,
        "tokens": [
            by_player.get(s.player or "") or by_hash.get(s.token_hash or "") for s in table.seats
        ],
        "opener": by_hash.get(table.opener_hash or ""),
    }
