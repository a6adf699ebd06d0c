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
FEWER_PROCESSES = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]


# Not for the session: Playwright's event loop must be gone before other tests start their own.
@pytest.fixture(scope="package")
def contexts():
    """One browser profile for each kind of device, so that the page's files stay in its cache."""
    need(find_chromium(), "there is no chromium on PATH")
    with sync_playwright() as playwright:

        @cache
        def browser(with_pictures):
            pictures = f"--blink-settings=imagesEnabled={str(with_pictures).lower()}"
            return launch(playwright, pictures, *FEWER_PROCESSES)

        @cache
        def context(device, _who=0):
            # Nobody looks, and painting fewer pixels saves a sixth of the time. Layout is the same.
            options = json.loads(device) | {"device_scale_factor": 0.25}
            return browser(options.pop("pictures")).new_context(**options)

        yield context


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
def profile_of(request):
    """Tiles take a quarter of the time to draw, so a module may go without: `PICTURES = False`.

    There an image never loads, and a test that needs one puts `"pictures": True` in its device.
    """
    pictures = IS_SLOW_RUN or getattr(request.module, "PICTURES", True)
    return lambda device, locale: json.dumps(
        {"pictures": pictures, **device, "locale": locale}, sort_keys=True
    )


@pytest.fixture
def visit(contexts, profile_of, server, monkeypatch):
    """Makes visitors. Afterwards each must have met no console error."""
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
    visitors = []

    def new_visitor(device=DESKTOP, *, pace="instant", locale="en-GB", at=server, who=0, **media):
        """Motion is reduced unless a test asks for it, which spares the wait for every glide.

        Visitors with the same device, locale and `who` are tabs of one browser.
        """
        visitors.append(Visitor(contexts(profile_of(device, locale), who), at, pace))
        visitors[-1].page.emulate_media(**{"reduced_motion": "reduce", **media})
        return visitors[-1]

    yield new_visitor
    for visitor in visitors:
        visitor.page.close()
        visitor.check_visit()


@pytest.fixture(scope="module")
def loaded_visitors():
    visitors = {}
    yield visitors
    for visitor in visitors.values():
        visitor.page.close()


@pytest.fixture
def revisit(contexts, profile_of, server, loaded_visitors, monkeypatch):
    """Like `visit`, but a module's tests share each page, since loading one takes seconds.

    It is for a test that sits down at a prepared game, and leaves the settings, the clock and the
    network alone.
    """
    monkeypatch.setattr(secrets, "randbits", random.Random(1).getrandbits)
    visitors = []

    def visitor_with(device=DESKTOP, *, locale="en-GB"):
        profile = profile_of(device, locale)
        if profile not in loaded_visitors:
            loaded_visitors[profile] = Visitor(contexts(profile, 0), server)
            loaded_visitors[profile].page.emulate_media(reduced_motion="reduce")
        visitors.append(loaded_visitors[profile])
        return visitors[-1]

    yield visitor_with
    for visitor in visitors:
        visitor.page.mouse.move(0, 0)
        visitor.check_visit()
