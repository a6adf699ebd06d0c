import asyncio

import pytest

from tests.backup.hosts import OnServer, OnSite
from tests.server.running import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("backup") / "games.sqlite") as running:
        yield OnServer(running)


@pytest.fixture
def site():
    with asyncio.Runner() as runner:
        yield OnSite(runner)


@pytest.fixture(params=["server to site", "site to server"])
def hosts(request, server, site):
    return (server, site) if request.param == "server to site" else (site, server)


@pytest.fixture(autouse=True)
def _same_every_run(fixed_decks):
    """On some decks the first move is forced, and the server makes it while a test looks."""
