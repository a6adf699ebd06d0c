"""Works through the queue of reviews, one at a time, in processes that yield to live games."""

import logging
import threading
import time

from goldmines._coach.effort import Effort
from goldmines._coach.positions import turns_of
from goldmines._coach.reviewing.one_turn import TurnReview
from goldmines._coach.reviewing.reviewers import ReviewError, Reviewers
from goldmines._cores import usable_cores
from goldmines._tables.coaching.review import Review, State
from goldmines._tables.errors import Refusal
from goldmines._tables.model.tokens import logged_id

from ..storage import Store
from .store import Claim, ReviewStore

EFFORT = Effort()
MOST_WORKERS = 4
SECONDS_BETWEEN_SAVES = 0.7
SECONDS_BETWEEN_LOOKS = 2.0  # For what another process has queued, or has left undone.
_SECONDS_TO_STOP = 3.0

logger = logging.getLogger(__name__)


class ReviewRunner:
    def __init__(self, store: Store, reviews: ReviewStore) -> None:
        self._store = store
        self._reviews = reviews
        self._woken = threading.Event()
        self._stopping = False
        self._thread = threading.Thread(target=self._run, name="reviews", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def stop(self) -> None:
        """A review that is under way goes back into the queue, with what is done of it."""
        self._stopping = True
        self.wake()
        self._thread.join(_SECONDS_TO_STOP)

    def _run(self) -> None:
        while not self._stopping:
            try:
                if claim := self._reviews.claim_next():
                    self._review(claim)
                    continue
            except Refusal:
                pass  # The store has logged why. The claim lapses, and is taken up again.
            except Exception:
                logger.exception("The queue of reviews failed, and starts again")
            self._woken.wait(SECONDS_BETWEEN_LOOKS)
            self._woken.clear()

    def _review(self, claim: Claim) -> None:
        turns = self._reviews.load(claim.game_id).turns
        try:
            state = self._work(claim, turns)
        except (ReviewError, Refusal) as error:
            if isinstance(error, Refusal) and error.code == "storage_failed":
                raise
            logger.error("The review of game %s failed: %s", logged_id(claim.game_id), error)
            state = "failed"
        self._reviews.save(claim, Review(state, turns))

    def _work(self, claim: Claim, turns: list[TurnReview]) -> State:
        table = self._store.load(claim.game_id)
        if table is None:
            return "cancelled"
        game = table.game
        done = {turn["turn"] for turn in turns}
        missing = [turn.number for turn in turns_of(game) if turn.number not in done]
        workers = min(usable_cores(), MOST_WORKERS)
        effort = EFFORT.suited_to(game.expansions)
        with Reviewers(game, missing, effort, workers, humble=True) as reviewers:
            next_save = time.monotonic() + SECONDS_BETWEEN_SAVES
            while reviewers.missing:
                if self._stopping:
                    return "waiting"
                if turn := reviewers.next_review(patience=0.1):
                    turns.append(turn)
                if time.monotonic() > next_save:
                    if not self._reviews.save(claim, Review("running", turns)):
                        return "cancelled"
                    next_save = time.monotonic() + SECONDS_BETWEEN_SAVES
        return "done"
