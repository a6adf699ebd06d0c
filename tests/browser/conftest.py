import os
import random
import secrets

import pytest
from playwright.sync_api import expect, sync_playwright

from goldmines._server import bot_seats
from tests.browser.chromium import DESKTOP, find_chromium, launch
from tests.browser.visitor import AXE, Visitor
from tests.server.running import PATIENCE_SECONDS, Server

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def need(present, reason):
    """Skips without a tool, except in CI, where a skip would pass unseen."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


# Not for the session: Playwright's event loop must be gone before other tests start their own.
@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "there is no chromium on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "games.sqlite") as running:
        yield running


@pytest.fixture
def axe():
    need(AXE.is_file(), "axe-core is not installed: run `npm install`")


@pytest.fixture
def visit(browser, server, monkeypatch):
    """Makes visitors. Afterwards each must have met no console error and no other host."""
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
    monkeypatch.setattr(bot_seats, "SECONDS_A_TURN", 0.02)
    visitors = []

    def new_visitor(device=DESKTOP, **options):
        visitors.append(Visitor(browser, server, **device, **options))
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.context.close()
        visitor.check_visit()
