"""Reviews in the database, which is also their queue. Each method blocks until it is committed.

Whichever process claims a review renews its claim as it goes. One that has lapsed is free again.
"""

import json
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from goldmines._coach.reviewing.one_turn import TurnReview
from goldmines._tables.coaching.review import Review
from goldmines._tables.errors import Refusal, refusal
from goldmines._tables.json_text import json_text

from ..storage import Store
from ..storage.faults import Damaged, Locked
from ..storage.schema import reviews

FORMAT = 1
MOST_IN_QUEUE = 50
CLAIM_SECONDS = 10.0

_QUEUED = ("waiting", "running")
_IS_QUEUED = reviews.c.state.in_(_QUEUED)


@dataclass(frozen=True, slots=True)
class Claim:
    game_id: str
    token: str


class ReviewStore:
    def __init__(self, store: Store) -> None:
        self._connect = store.connect

    def load(self, game_id: str) -> Review:
        """One that cannot be read counts as never made, since it can be made again."""
        with suppress(Damaged, KeyError, TypeError, ValueError):
            with self._connect() as connection:
                own = reviews.select().where(reviews.c.game_id == game_id)
                row = connection.execute(own).first()
            content = json.loads(row.content) if row else {}
            if row and content["format"] == FORMAT:
                return Review(row.state, content["turns"])
        return Review("none", [])

    def ask(self, game_id: str) -> None:
        """Queues what is left to do of the game's review, if anything is."""
        review = self.load(game_id)
        if review.is_taken_care_of:
            return
        with self._connect() as connection:
            queued = connection.execute(sa.select(sa.func.count()).where(_IS_QUEUED)).scalar_one()
        if queued >= MOST_IN_QUEUE:
            raise refusal("coach_busy")
        self._put(game_id, Review("waiting", review.turns), sa.true())

    def adopt(self, game_id: str, review: Review) -> None:
        """Stores one that was made elsewhere, unless the game's own is under way or done."""
        self._put(game_id, review, reviews.c.state.not_in((*_QUEUED, "done")))

    def _put(self, game_id: str, review: Review, replaceable: sa.ColumnElement[bool]) -> None:
        row = {
            "state": review.state,
            "content": _content(review.turns),
            "claim": None,
            "asked_at": time.time(),
            "claimed_until": 0,
        }
        if self._update((reviews.c.game_id == game_id) & replaceable, **row):
            return
        try:
            with self._connect() as connection:
                connection.execute(reviews.insert(), {"game_id": game_id, **row})
        except Refusal as error:
            if not isinstance(error.__cause__, IntegrityError):  # Another came first, or deleted.
                raise

    def cancel(self, game_id: str) -> None:
        self._update((reviews.c.game_id == game_id) & _IS_QUEUED, state="cancelled", claim=None)

    def claim_next(self) -> Claim | None:
        now = time.time()
        is_free = _IS_QUEUED & (reviews.c.claimed_until < now)
        with self._connect() as connection:
            free = sa.select(reviews.c.game_id).where(is_free).order_by(reviews.c.asked_at)
            game_ids = connection.scalars(free).all()
        for game_id in game_ids:
            claim = Claim(game_id, secrets.token_hex(16))
            taken = {"state": "running", "claim": claim.token, "claimed_until": now + CLAIM_SECONDS}
            with suppress(Damaged, Locked):
                if self._update(is_free & (reviews.c.game_id == game_id), **taken):
                    return claim
        return None

    def save(self, claim: Claim, review: Review) -> bool:
        """False if the claim is void: the review was cancelled, deleted or taken over."""
        return self._update(
            (reviews.c.game_id == claim.game_id) & (reviews.c.claim == claim.token),
            state=review.state,
            content=_content(review.turns),
            claimed_until=time.time() + CLAIM_SECONDS if review.state == "running" else 0,
        )

    def _update(self, condition: sa.ColumnElement[bool], **values: object) -> bool:
        with self._connect() as connection:
            return connection.execute(reviews.update().where(condition), values).rowcount > 0


def _content(turns: list[TurnReview]) -> str:
    in_order = sorted(turns, key=lambda turn: turn["turn"])
    return json_text({"format": FORMAT, "turns": in_order})
