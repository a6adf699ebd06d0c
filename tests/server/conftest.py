import pytest

from tests.server.running import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all the tests that leave it running."""
    with Server(tmp_path_factory.mktemp("server") / "games.sqlite") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A server that a test may restart or break."""
    with Server(tmp_path / "games.sqlite") as running:
        yield running


@pytest.fixture(autouse=True)
def _same_every_run(fixed_decks):
    pass
