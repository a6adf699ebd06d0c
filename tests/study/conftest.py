import asyncio

import pytest

from tests.backup.hosts import OnServer, OnSite
from tests.server.running import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("study") / "games.sqlite") as running:
        yield running


@pytest.fixture(params=["server", "site"])
def host(request):
    if request.param == "server":
        yield OnServer(request.getfixturevalue("server"))
    else:
        with asyncio.Runner() as runner:
            yield OnSite(runner)
