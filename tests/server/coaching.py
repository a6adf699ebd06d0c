"""Asking a server for reviews."""

import time

import pytest

from goldmines._coach.reviewing import reviewers
from goldmines._server.coaching import runner
from tests.coach.reviewing import QUICK
from tests.server.running import wait_until


@pytest.fixture(autouse=True)
def brisk_coach(monkeypatch):
    """For the tests of each module that imports it. Other tests must not starve the workers."""
    monkeypatch.setattr(reviewers, "NICENESS", 1)
    monkeypatch.setattr(runner, "EFFORT", QUICK)
    monkeypatch.setattr(runner, "SECONDS_BETWEEN_SAVES", 0.1)


def ask(match, method="POST", server=None):
    return (server or match.server).http.request(method, f"/page/games/{match.id}/review")


def review_when(match, wanted, server=None):
    def look():
        time.sleep(0.05)
        return wanted(review := ask(match, "GET", server).json()) and review

    return wait_until(look)


def finished_review(match):
    ask(match).raise_for_status()
    return review_when(match, lambda review: review["state"] == "done")


def verdicts(review):
    return [turn["verdict"] for turn in review["turns"] if turn["verdict"]]
