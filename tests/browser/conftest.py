import json
import os
import random
import secrets
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import DESKTOP, find_chromium, launch
from tests.browser.visitor import AXE, Visitor
from tests.server.running import PATIENCE_SECONDS, Server
from tests.support import short_decks
from tests.support.manual import ROOT
from tests.support.needs import need
from tests.support.slow import IS_SLOW_RUN

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


# Not for the session: Playwright's event loop must be gone before other tests start their own.
@pytest.fixture(scope="package")
def contexts():
    """One browser profile for each kind of device, so that the page's files stay in its cache."""
    need(find_chromium(), "there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield cache(lambda device, _who=0: browser.new_context(**json.loads(device)))


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("browser") / "games.sqlite") as running:
        yield running


@pytest.fixture
def short_games(monkeypatch, tmp_path):
    """Unless the run is a slow one, servers deal short decks, in this process or in their own."""
    if not IS_SLOW_RUN:
        short_decks.shorten(monkeypatch.setattr)
        at_start = f"from {short_decks.__name__} import shorten; shorten()"
        (tmp_path / "sitecustomize.py").write_text(at_start)
        path = filter(None, [str(tmp_path), str(ROOT), os.environ.get("PYTHONPATH")])
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join(path))


@pytest.fixture
def axe():
    need(AXE.is_file(), "axe-core is not installed: run `npm install`")


@pytest.fixture
def visit(contexts, server, monkeypatch):
    """Makes visitors. Afterwards each must have met no console error and no other host."""
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
    visitors = []

    def new_visitor(device=DESKTOP, *, pace="instant", locale="en-GB", at=server, who=0, **media):
        """Motion is reduced unless a test asks for it, which spares the wait for every glide.

        Visitors with the same device, locale and `who` are tabs of one browser.
        """
        visitors.append(Visitor(contexts(json.dumps({**device, "locale": locale}), who), at, pace))
        visitors[-1].page.emulate_media(**{"reduced_motion": "reduce", **media})
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.page.close()
        visitor.check_visit()
