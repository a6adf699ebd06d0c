"""The queue of reviews: progress, cancelling, restarts, and several servers on one database."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest
import sqlalchemy as sa

from goldmines import Game
from goldmines._coach.effort import Effort
from goldmines._server.coaching import runner, store
from goldmines._server.storage.schema import reviews
from tests.coach.reviewing import game_with_a_gift
from tests.server.coaching import ask, brisk_coach, finished_review, review_when, verdicts  # noqa: F401
from tests.server.refusals import refused
from tests.server.running import Command, Server, wait_until
from tests.support.games import played_at_random

FIXTURE = Path(__file__).parent / "fixtures" / "database-3.sql"


def workers(parent=None):
    """This process's, unless another is named."""
    found = []
    # On Windows a launcher stands between a process and its workers.
    for child in psutil.Process(parent).children(recursive=True):
        with suppress(psutil.Error):
            found += [child] * ("goldmines._coach.reviewing.worker" in child.cmdline())
    return found


@pytest.fixture
def long_game(brisk_coach, monkeypatch):  # noqa: F811
    """Its review lasts for as long as a test needs."""
    monkeypatch.setattr(runner, "EFFORT", Effort())
    return played_at_random(Game(seed=1), 1)


def test_a_review_is_made_once_stored_and_deleted_with_its_game(database):
    with Server(database) as server:
        match = server.open(game_with_a_gift())
        unasked = ask(match, "GET").json()
        assert (unasked["state"], len(unasked["turns"]), verdicts(unasked)) == ("none", 7, [])
        review = finished_review(match)
        assert [verdict["turn"] for verdict in verdicts(review)] == [1, 2, 3, 4, 5, 6, 7]
        assert review["turns"][2]["verdict"]["is_mistake"]
        server.restart()
        assert ask(match).json() == ask(match, "DELETE").json() == review
        tokens = {"Authorization": f"Bearer {','.join(match.tokens)}"}
        server.http.delete(f"/page/games/{match.id}", headers=tokens).raise_for_status()
        with server.engine.connect() as connection:
            assert connection.execute(reviews.select()).all() == []


def test_a_review_fills_in_is_cancelled_through_another_server_and_carries_on(database, long_game):
    with Server(database) as server, Server(database) as other:
        match = server.open(long_game)
        ask(match)
        assert review_when(match, verdicts, other)["state"] == "running"
        assert os.name != "posix" or all(worker.nice() > os.nice(0) for worker in workers())
        stopped = ask(match, "DELETE", other).json()
        wait_until(lambda: not workers())
        assert ask(match, "GET").json() == stopped
        assert (stopped["state"], len(verdicts(stopped)) < 79) == ("cancelled", True)
        assert verdicts(ask(match, "POST", other).json()) == verdicts(stopped)
        review_when(match, lambda review: len(verdicts(review)) > len(verdicts(stopped)))
    assert not workers()


def test_a_review_outlives_a_server_that_is_killed_and_its_workers_do_not(
    tmp_path, monkeypatch, long_game
):
    database = tmp_path / "games.sqlite"
    with Command("serve", "--port", "0", "--no-browser", "--db", f"sqlite:///{database}") as first:
        match = first.open(long_game)
        ask(match)
        begun = verdicts(review_when(match, verdicts))
        orphans = workers(first.process.pid)
    assert orphans
    for orphan in orphans:
        with suppress(psutil.NoSuchProcess):
            wait_until(lambda orphan=orphan: orphan.status() == psutil.STATUS_ZOMBIE)
    monkeypatch.setattr(runner, "EFFORT", Effort(simulations=1))
    with Server(database) as second:
        with second.engine.begin() as connection:  # As if the claim's time had passed.
            connection.execute(reviews.update(), {"claimed_until": 0})
        done = verdicts(review_when(match, lambda review: review["state"] == "done", second))
    assert [verdict["turn"] for verdict in done] == list(range(1, 80))
    assert all(verdict in done for verdict in begun)


def test_a_review_carries_on_at_once_after_a_restart(own_server, long_game):
    match = own_server.open(long_game)
    ask(match)
    review_when(match, verdicts)
    own_server.stop()
    with own_server.engine.connect() as connection:
        assert connection.execute(sa.select(reviews.c.state, reviews.c.claimed_until)).one() == (
            "waiting",
            0,
        )
    own_server.start()
    review_when(match, lambda review: review["state"] == "running")


def test_the_queue_is_bounded_and_a_failed_review_can_be_asked_for_again(
    own_server, monkeypatch, long_game
):
    monkeypatch.setattr(store, "MOST_IN_QUEUE", 1)
    long, short = own_server.open(long_game), own_server.open(game_with_a_gift())
    ask(long)
    assert refused(ask(short)) == (503, "coach_busy")
    wait_until(workers)[0].kill()
    review_when(long, lambda review: review["state"] == "failed")
    assert ask(long).json()["state"] in ("waiting", "running")
    ask(long, "DELETE")
    assert finished_review(short)


def test_a_game_that_was_given_up_is_reviewed(server):
    match = server.create()
    match.play()
    match.resign(0).raise_for_status()
    assert len(verdicts(finished_review(match))) == 1


def test_a_database_of_format_3_has_its_review_and_puzzles(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as connection:
        connection.executescript(FIXTURE.read_text(encoding="utf-8"))
    with Server(tmp_path / "old.sqlite") as server:
        review = server.http.get("/page/games/format-3/review").json()
        assert (review["state"], len(verdicts(review))) == ("done", 7)
        gift = review["turns"][2]["verdict"]
        assert "takes_gold" in [reason["kind"] for reason in gift["reasons"]]
        answer = {"turn": 3, "moves": gift["best"]}
        assert server.http.post("/page/games/format-3/answer", json=answer).json()["solved"]


@pytest.mark.parametrize("content", ['{"format": 2, "turns": 0}', "["])
def test_a_stored_review_that_cannot_be_read_is_made_again(server, content):
    match = server.open(game_with_a_gift())
    row = {"game_id": match.id, "state": "done", "asked_at": 0, "claimed_until": 0}
    with server.engine.begin() as connection:
        connection.execute(reviews.insert(), {**row, "content": content})
    assert ask(match, "GET").json()["state"] == "none"
    assert finished_review(match)["turns"][2]["verdict"]["is_mistake"]
